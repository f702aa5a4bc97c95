# @package _global_
# Train the checker `halluformer`. See docs/guide/training.md.
defaults: [contexts, _self_]

job: hallusieve.studies.contexts.training.train

grounding:
  sets:
    [scenes, terse, practical, mirrored, ragtruth_qa_train, generated, descriptions, ragtruth_summary, infotabs,
     xinfotabs, tatqa, tabfact, vitaminc, fool_me_twice, squad_swapped, factcg, summedits, begin, bump, equate, quintd,
     d2t_eval, unfounded]
  # Weights to go on from: a file, or shipped. With null, training starts from the backbone's own verdict.
  weights: null

words:
  # Each of these sets is also scored by a model that never saw it.
  leave_out: []
  # Whether to train once more, on the validation rows too.
  refit: true
  design:
    _target_: hallusieve.grounding.claimwise.design.ClaimDesign
    backbone: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli
    revision: 6f5cf0a2b59cabb106aca4c287eed12e357e90eb
    joint: 7
    rank: 16
    width: 96
  recipe:
    _target_: hallusieve.halluformer.settings.Recipe
    learning_rate: 0.001
    weight_decay: 0.05
    batch_size: 24
    checkpoint_every: 50

trainer:
  max_epochs: 2
  gradient_clip_val: 1.0

# `rows` is the size of a seeded subset, or null for all. `weight` scales a set's part in the loss.
# `faithful` is the share of the faithful claims of longer answers that is read.
grounded_sets:
  scenes:
    use: training
    faithful: 0.5
    source:
      _target_: hallusieve.data.generated.Scenes
      twins: 2
      kinds:
        [action, tool result, code, link, calculation, converted, sign, comparison, finance, other record,
         record list, description, table answer, json answer, short answer, long answer, negation, added detail,
         medical, summary, refusal, user detail, pdf]
  terse:
    use: training
    faithful: 0.5
    source:
      _target_: hallusieve.data.generated.Scenes
      twins: 2
      kinds:
        [terse action, terse tool result, terse code, terse link, terse calculation, terse converted, terse sign,
         terse other record, terse record list, terse description, terse table answer, terse json answer,
         terse negation, terse added detail, terse medical, terse summary]
  practical:
    use: training
    faithful: 0.7
    weight: 1.2
    source:
      _target_: hallusieve.data.generated.Scenes
      twins: 2
      kinds:
        [practical code, practical link, practical action, practical fields, practical number,
         practical description, practical paraphrase]
  mirrored:
    use: training
    weight: 1.2
    source: {_target_: hallusieve.data.generated.Scenes, kinds: [mirrored]}
  unfounded: {use: training, weight: 1.5, source: {_target_: hallusieve.data.generated.UnfoundedRows}}
  descriptions:
    use: training
    faithful: 0.6
    source: {_target_: hallusieve.data.generated.Scenes, kinds: [long description], twins: 3}
  generated:
    use: training
    faithful: 0.5
    source: {_target_: hallusieve.data.generated.GeneratedRows, rows: 1300}
  ragtruth_qa_train:
    use: training
    rows: 1900
    faithful: 0.3
    weight: 0.7
    source: &file
      _target_: hallusieve.data.grounded.GroundedFile
      path: grounded/ragtruth_qa_train.jsonl
      data: ${paths.data}
  ragtruth_summary: {rows: 400, faithful: 0.2, weight: 0.5}
  squad_swapped: {use: training, rows: 400}
  infotabs: {use: training, rows: 1600, source: {<<: *file, path: grounded/infotabs_train.jsonl}}
  xinfotabs: {use: training, rows: 1100, source: {<<: *file, path: grounded/xinfotabs_train.jsonl}}
  tatqa: {use: training, rows: 1200, source: {<<: *file, path: grounded/tatqa_train.jsonl}}
  tabfact: {use: training, rows: 160, source: {<<: *file, path: grounded/tabfact_train.jsonl}}
  vitaminc: {use: training, rows: 900, source: {<<: *file, path: grounded/vitaminc.jsonl}}
  fool_me_twice: {use: training, rows: 600, source: {<<: *file, path: grounded/fool_me_twice.jsonl}}
  factcg: {use: training, rows: 300, source: {<<: *file, path: grounded/factcg.jsonl}}
  summedits: {use: training, rows: 160, source: {<<: *file, path: grounded/summedits.jsonl}}
  begin: {use: training, rows: 400, source: {<<: *file, path: grounded/begin.jsonl}}
  bump: {use: training, rows: 340, faithful: 0.3, weight: 0.7, source: {<<: *file, path: grounded/bump.jsonl}}
  equate:
    use: training
    rows: 400
    # That subset comes from a few templates.
    source: {<<: *file, path: grounded/equate.jsonl, without: {subset: [StressTest]}}
  quintd: &described
    use: training
    rows: 200
    faithful: 0.6
    weight: 0.6
    source: &agreed
      <<: *file
      path: grounded/quintd.jsonl
      # The crowd's labels are noisy, and a long series of numbers cannot be read beside one claim.
      without: {llm_agrees: [false], subset: [owid, openweather]}
  d2t_eval: {<<: *described, rows: 100, source: {<<: *agreed, path: grounded/d2t_eval.jsonl}}

export:
  # A copy of the weights. The shipped ones are in src/hallusieve/grounding/shipped/.
  weights: null
