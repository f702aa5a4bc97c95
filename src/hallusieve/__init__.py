"""Find the answers that a language model made up."""
