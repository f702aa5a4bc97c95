"""HalluFormer: a classifier of (context, question, answer). See docs/halluformer.md."""
