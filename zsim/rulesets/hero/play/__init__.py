"""The compiled rules of Hero Mode."""
