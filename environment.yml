# From the repository's root: micromamba create -f environment.yml
name: hallusieve
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - pip:
      - --constraint constraints.txt
      - --editable .[dev]
