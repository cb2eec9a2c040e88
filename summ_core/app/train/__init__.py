"""The page on which S-sLDA is trained by hand."""
