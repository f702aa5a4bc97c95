"""From the fields of one record to a `Row`. `building` calls the others."""
