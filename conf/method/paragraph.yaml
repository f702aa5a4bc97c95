# For long answers, also set sampling.single_line=false and raise sampling.max_new_tokens.
paragraph:
  _target_: hallusieve.methods.paragraph.Paragraph
  read: 4
  # Names and numbers decide most of a sentence's doubt.
  facts: true
  # The share of the samples' disagreement with each other in the answer's overall doubt.
  discord: 0.5
  spill: 0.5
  role: target
  # The answer scores above 0.5 if any sentence does. With mean, it scores its overall doubt.
  aggregate: worst_first
