"""CSV, TSV, JSON and Parquet: from bytes to records, whose fields have no meaning yet."""
