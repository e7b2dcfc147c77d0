"""What is printed on the components: its file, its checks and its packing."""
