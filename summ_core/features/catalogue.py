"""Every sentence feature, declared once. Sliders, flags and help are made from this."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Feature:
    name: str
    meaning: str
    needs_query: bool = False
    prior: float = 0.0
    """Where training starts from and is pulled toward: references say little about readability,
    and weights that follow one kind of corpus freely do worse on another."""

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()


_ALL = (
    Feature("query_cosine", "Tf-idf cosine between the sentence and the query.", True, prior=0.15),
    Feature("local_degree", "Resembles more of its document than its two neighbours do."),
    Feature("document_word", "Has a word that recurs in its document and is in no other."),
    Feature("unigram_probability", "How common its words are in the whole set."),
    Feature("position", "Comes early in its document.", prior=0.15),
    Feature("paragraph_position", "Comes early in its paragraph."),
    Feature("length", "Is long, up to 50 words.", prior=0.15),
    Feature("bigram_frequency", "How common its word pairs are in the whole set."),
    Feature("query_nearby", "The query's words occur in it or close by.", True, prior=0.15),
    Feature("query_before", "Follows sentences that match the query, as an answer does.", True),
    Feature("off_topic", "Its document has little to do with the query.", True, prior=-0.2),
    Feature("document_brevity", "Comes from a short document."),
    Feature("centrality", "A walk from the query over similar sentences often reaches it."),
    Feature("shared_phrases", "Shares word pairs with other relevant sentences.", prior=0.25),
    Feature("recurring_phrases", "Is dense in word pairs that the set repeats.", prior=0.25),
    Feature("content_words", "Few of its words are function words.", prior=0.1),
    Feature("first_person", "Says I, me or my."),
    Feature("question", "Is a question.", prior=-0.4),
    Feature("fragment", "Is a heading, or lacks a beginning or an end.", prior=-1.2),
    Feature("dangling", "Leans on the sentence before: He…, But…, she said.", prior=-0.33),
    Feature("inverse_position", "1 ÷ its position in the document.", prior=0.15),
    Feature("theme_centroid", "Cosine with the centroid of its theme."),
    Feature("lead_cosine", "Cosine with the first sentence of its document."),
    Feature("mass", "The sum of its words' tf-idf (the Z model)."),
)
FEATURES = {feature.name: feature for feature in _ALL}

SSLDA_PAPER = tuple(FEATURES)[:8]
SSLDA_ADDED = tuple(FEATURES)[8:20]
HMM_PAPER = tuple(FEATURES)[20:]
HMM_ADDED = (
    "shared_phrases",
    "recurring_phrases",
    "document_brevity",
    "first_person",
    "question",
    "fragment",
    "dangling",
)
HMM_QUERY = ("query_cosine", "query_nearby", "query_before", "off_topic", "centrality")
