"""Methods: evidence in, one score per row out."""
