"""PDF: characters to lines, lines to paragraphs, paragraphs to a document."""
