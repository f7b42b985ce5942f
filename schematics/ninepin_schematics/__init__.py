"""The bridges as circuits, and the drawings and lists that are made from them."""
