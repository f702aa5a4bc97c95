# The scores of judged pairs of samples that need no fitting.
defaults:
  - mpd
  - semantic_entropy
  - semantic_entropy_weighted
  - num_sets
  - degree
  - eigv
  - eccentricity
  - kle
  - kle_matern
  - kle_full
  - kle_clusters
  - anchored
  - mpd_cross
  - mixture
  - anchored_mixture
