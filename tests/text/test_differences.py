"""Sentences that are much alike, and yet state different facts."""

import pytest

from summ_core.text.differences import differ, wording

DIFFERENT = [
    ("The water is safe.", "The water is not safe."),
    ("The water is safe.", "The water isn’t safe."),
    ("The water is safe to drink.", "The water is unsafe to drink."),
    ("Homes were flooded in the town.", "No homes were flooded in the town."),
    ("The quay is open but the pier is not open.", "The quay is not open but the pier is open."),
    ("The pier is open.", "The quay is open but the pier is not open."),
    ("The water at the beach is safe.", "The water at the beach was tested and is not safe."),
    (
        "The city council approved the bridge.",
        "The city council approved the tunnel but did not approve the bridge.",
    ),
    ("The council approved the bridge.", "The city council did not approve plans for the bridge."),
    ("Ito had warned of the leak.", "Ito, the engineer, had never warned of the leak in writing."),
    ("Refunds are given if the box is opened.", "Refunds are given if the box is not opened."),
    ("The patient left with a prescription.", "The patient left without a prescription."),
    ("The pump can drain the cellar.", "The pump cant drain the cellar."),
    ("The store was held at -18 degrees.", "The store was held at 18 degrees."),
    ("Prices moved by −3% in a year.", "Prices moved by +3% in a year."),
    (">90% of the plots were dug.", "90% of the plots were dug."),
    (">90% of the plots were dug.", "<90% of the plots were dug."),
    ("More than 40 boats came.", "Fewer than 40 boats came."),
    ("It held 10³ litres.", "It held 103 litres."),
    ("It fell by 2.5 metres.", "It fell by 25 metres."),
    ("The fee is $5.", "The fee is €5."),
    ("The fee is 240 pounds a year.", "A berth now costs 420 pounds a year."),
    ("In 2021 the ferry carried 48,000.", "In 2022 the ferry carried 48,000."),
    ("It opens on 3 May.", "It opens on 3 June."),
    ("It opened on 2024-03-05.", "It opened on 2024-05-03."),
    ("Talks begin on Monday.", "The talks will begin on Tuesday."),
    ("Ten died and three were hurt.", "Three died and ten were hurt."),
]
SAME = [
    ("The water is unsafe to drink.", "The water is not safe to drink."),
    ("No homes were flooded.", "Homes were not flooded."),
    ("The board did not repair the pier.", "The board failed to repair the pier."),
    ("It was not only cold.", "It was cold."),
    ("The pier fell, but nobody was hurt.", "The pier fell."),
    ("Two of the pumps can stop without flooding the low field.", "Two pumps stop in the field."),
    ("If the ferry does not sail, the island shop closes.", "The ferry sails to the island shop."),
    ("Ask us if you keep hens but don't have a garden shed.", "Hens can sleep in a garden shed."),
    (
        "Fish die if the supply of fresh water to the pond stops and the pond can't get water.",
        "Fish die if the supply of fresh water to the pond is cut off.",
    ),
    ("The pump can't drain the cellar.", "The pump cant drain the cellar."),
    ("Not every flood reaches the roof.", "A spring flood once lifted the old barn's roof beams."),
    ("It cost $5m.", "It cost 5 million dollars."),
    ("Some 2,300 homes and twelve farms flooded.", "Some 2300 homes and 12 farms flooded."),
    ("Pupils aged 10-20 came.", "Pupils aged 10–20 came."),
    (">90% came.", "More than 90 per cent came."),
    ("The ferry carried 48,000 people.", "The ferry carried 48,000 people in 2021."),
    ("One of the boats sank on Monday.", "A boat sank on Monday with 3 aboard."),
]


@pytest.mark.parametrize(("one", "other"), DIFFERENT)
def test_a_negation_a_number_a_sign_or_a_date_makes_another_fact(one, other):
    assert differ(one, other) and differ(other, one)
    assert wording(one) != wording(other)


@pytest.mark.parametrize(("one", "other"), SAME)
def test_other_words_or_a_further_detail_do_not(one, other):
    assert not differ(one, other) and not differ(other, one)


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("de", "Das Wasser ist sauber.", "Das Wasser ist nicht sauber."),
        ("fr", "L'eau est propre.", "L'eau n'est pas propre."),
        ("es", "El agua está limpia.", "El agua no está limpia."),
        ("ru", "Вода чистая.", "Вода не чистая."),
        ("zh", "水是安全的。", "水不是安全的。"),
    ],
)
def test_each_language_has_its_own_negations(language, one, other):
    assert differ(one, other, language) and not differ(other, other, language)


def test_a_copy_may_have_other_capitals_and_stops():
    assert wording("It was -18 degrees, they said.") == wording("it was −18 DEGREES; they said")
