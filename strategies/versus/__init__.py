"""The policies of Team vs Team. Each plays either side."""
