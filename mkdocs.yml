site_name: hallusieve
site_description: Find the answers that a language model made up.
strict: true
# So that the built pages can be opened from disk, with no server.
use_directory_urls: false

theme:
  name: readthedocs
  highlightjs: false

extra_css:
  - tables.css

hooks:
  - scripts/docs_hook.py

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 3
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_root_heading: true
            show_signature_annotations: true
            show_source: false

markdown_extensions:
  - pymdownx.superfences

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - Overview: index.md
  - Guide:
      - A first score: guide/first-score.md
      - Logs: guide/logs.md
      - Contexts: guide/contexts.md
      - Drawing samples: guide/sampling.md
      - Flags: guide/flags.md
      - Reviewing: guide/review.md
      - Python: guide/python.md
      - In an application: guide/applications.md
      - A service: guide/service.md
      - Many machines: guide/cluster.md
      - Experiments: guide/experiments.md
      - Your own rows: guide/own-rows.md
      - Sweeps: guide/sweeps.md
      - Extending: guide/extending.md
      - Training: guide/training.md
  - Reference:
      - Commands: reference/commands.md
      - Settings: reference/settings.md
      - Runs: reference/runs.md
      - Files: reference/files.md
      - Traces: reference/traces.md
      - Models: reference/models.md
      - Servers: reference/servers.md
      - Methods: reference/methods.md
      - Checkers: reference/checkers.md
      - Model card: reference/model-card.md
      - Python: reference/python.md
      - Architecture: reference/architecture.md
  - Results:
      - Verify when Uncertain: results/verify-when-uncertain.md
      - HalluFormer: results/halluformer.md
      - Contexts: results/contexts.md
      - Leaderboard: results/leaderboard.md
      - Inner states: results/inner-states.md
      - Calibration: results/calibration.md
      - Speed: results/speed.md
