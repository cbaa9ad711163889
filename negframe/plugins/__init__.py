"""How packs, strategies, stemmers, features, weight schemes and classifiers are found."""
