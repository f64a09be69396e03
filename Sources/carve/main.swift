print("carve")
