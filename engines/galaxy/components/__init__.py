"""The shape of the data files, and the components that are read from them."""
