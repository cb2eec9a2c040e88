"""A formula reads the same in Word, MathML and LaTeX, and its numbers never run together."""

import re

import pytest
from made_files import docx, report_of, sentences_in

HALF = "<f><num>1</num><den>2</den></f>", "<mfrac><mn>1</mn><mn>2</mn></mfrac>"
# What is shown; then Word's equation, MathML and LaTeX.
FORMULAS = {
    "1 1/2": (f"1{HALF[0]}", f"<mn>1</mn>{HALF[1]}", r"1\frac{1}{2}"),
    "1/2 3": (f"{HALF[0]}3", f"{HALF[1]}<mn>3</mn>", r"\tfrac12{3}"),
    "(a+b)/2": (
        "<f><num>a+b</num><den>2</den></f>",
        "<mfrac><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow><mn>2</mn></mfrac>",
        r"\frac{a+b}{2}",
    ),
    "(a+1)/2": (
        "<f><num>a+1</num><den>2</den></f>",
        "<mfrac><mi>a+1</mi><mn>2</mn></mfrac>",
        r"\cancel{5}{a+1 \over 2}",
    ),
    "e^(1/2)": (
        f"<sSup><e>e</e><sup>{HALF[0]}</sup></sSup>",
        f"<msup><mi>e</mi>{HALF[1]}</msup>",
        r"e^{\frac{1}{2}}",
    ),
    "2 ³√8": (
        "2<rad><deg>3</deg><e>8</e></rad>",
        "<mn>2</mn><mroot><mn>8</mn><mn>3</mn></mroot>",
        r"2\sqrt[3]{8}",
    ),
    "(5; 2)": (
        '<d><e><f><fPr><type val="noBar"/></fPr><num>5</num><den>2</den></f></e></d>',
        '<mfenced><mfrac linethickness="0pt"><mn>5</mn><mn>2</mn></mfrac></mfenced>',
        r"\binom{5}{2}",
    ),
    "P(A|B)": (
        "P<d><e>A</e><e>B</e></d>",
        '<mi>P</mi><mfenced separators="|"><mi>A</mi><mi>B</mi></mfenced>',
        "P(A|B)",
    ),
    "[0,1)": (
        '<d><dPr><begChr val="["/><sepChr val=","/></dPr><e>0</e><e>1</e></d>',
        '<mfenced open="["><mn>0</mn><mn>1</mn></mfenced>',
        r"\left[0,1\right)",
    ),
    "34": (
        '<phant><phantPr><show val="0"/></phantPr><e>12</e></phant>34',
        "<mphantom><mn>12</mn></mphantom><mn>34</mn>",
        r"\phantom{12}34",
    ),
    "p̂": ("<acc><e>p</e></acc>", "<mover><mi>p</mi><mo>\u0302</mo></mover>", r"\hat{p}"),
    # LaTeX's subscripts and matrices stay much as they were typed.
    "log2 8": (
        "<sSub><e>log</e><sub>2</sub></sSub>8",
        "<msub><mi>log</mi><mn>2</mn></msub><mn>8</mn>",
    ),
    "x_(i+1)": (
        "<sSub><e>x</e><sub>i+1</sub></sSub>",
        "<msub><mi>x</mi><mrow><mi>i</mi><mo>+</mo><mn>1</mn></mrow></msub>",
    ),
    "∑_1⁹ 2": (
        '<nary><naryPr><chr val="∑"/></naryPr><sub>1</sub><sup>9</sup><e>2</e></nary>',
        "<munderover><mo>∑</mo><mn>1</mn><mn>9</mn></munderover><mn>2</mn>",
    ),
    "max_i 5": (
        "<limLow><e>max</e><lim>i</lim></limLow>5",
        "<munder><mi>max</mi><mi>i</mi></munder><mn>5</mn>",
    ),
    "1 2; 3": (
        "<m><mr><e>1</e><e>2</e></mr><mr><e>3</e></mr></m>",
        "<mtable><mtr><mtd>1</mtd><mtd>2</mtd></mtr><mtr><mtd>3</mtd></mtr></mtable>",
    ),
}
SENTENCE = "The count was {} in the spring."


def in_word(equation):
    before, after = SENTENCE.split("{}")
    line = re.sub(
        r">([^<]+)<", r"><r><t>\1</t></r><", f"<p>{before}<oMath>{equation}</oMath>{after}</p>"
    )
    return "a.docx", docx(line)


def in_mathml(formula):
    return "a.md", SENTENCE.format(f"<math>{formula}</math>")


def in_latex(formula):
    return "a.tex", SENTENCE.format(f"${formula}$")


@pytest.mark.parametrize("shown", FORMULAS)
def test_a_formula_keeps_its_meaning_on_one_line(shown):
    for saved, formula in zip((in_word, in_mathml, in_latex), FORMULAS[shown], strict=False):
        assert sentences_in(*saved(formula)) == [SENTENCE.format(shown)], saved.__name__


def test_a_formula_in_a_title_leaves_nothing_unseen_in_the_name():
    entry = r"@article{a, title={Growth of $1\frac{1}{2}$ days}, abstract={It was slow.}}"
    assert report_of("a.bib", entry).documents[0].name == "a.bib #1 Growth of 1 1/2 days"
