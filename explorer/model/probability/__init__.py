"""The objective as a probability: Gaussian noise, a prior on the weights, and Bayes' rule."""
