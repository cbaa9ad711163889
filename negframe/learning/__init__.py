"""Features, weights and classifiers, and the models made of them."""
