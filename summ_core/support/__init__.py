"""Small helpers that know nothing of summaries: errors, arrays, stored files."""
