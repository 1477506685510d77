"""The policies of Z Wars."""
