"""The compiled rules of Z Wars."""
