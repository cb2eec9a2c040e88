"""What pylatexenc does not know of LaTeX's commands: their arguments, and what they print."""

import logging
import re
from functools import cache
from typing import Any

from pylatexenc import latex2text, latexwalker, macrospec

from summ_core.reading.layout.notation import fraction, root, stacked

_WITH_TEXT = """title frametitle part paragraph subparagraph caption comment todo footnote thanks
    author affiliation institute address email keywords sout st xout cancel deleted phantom
    footnotetext marginpar endnote sidenote marginnote"""
_WITH_SETTING = ("minipage", "multicols", "column", "spacing", "otherlanguage", "adjustbox")
# The arguments that these commands take, and what they print: #2 is the second argument.
_PRINTED = {
    "label index nocite input include includegraphics vspace hspace": ("*[{", ""),
    "bibliography bibliographystyle addbibresource pagestyle thispagestyle": ("*[{", ""),
    "linespread setstretch fontfamily selectlanguage excludecomment": ("{", ""),
    "else fi relax noindent newline hfill": ("", ""),
    "left middle right big Big bigg Bigg bigl bigr Bigl Bigr limits nolimits": ("", ""),
    "displaystyle textstyle scriptstyle rm bf it sf tt cal bm boldsymbol": ("", ""),
    "addcontentsline": ("{{{", ""),
    "markboth rule": ("[{{", ""),
    "texttt textsf textup textmd mbox": ("{", "#1"),
    "enquote textquote say": ("*[{", "“#3”"),
    "raisebox scalebox rotatebox foreignlanguage": ("{{", "#2"),
    "resizebox": ("{{{", "#3"),
    "makebox framebox abstract": ("[[{", "#3"),
    "parbox": ("[{{", "#3"),
    "hyperref added": ("[{", "#2"),
    "replaced": ("[{{", "#2"),
    "overset stackrel": ("{{", "#2^(#1)"),
    "underset": ("{{", "#2_(#1)"),
    "underbrace overbrace": ("{", "(#1)"),
    "xrightarrow": ("[{", "–#2→"),
    "xleftarrow": ("[{", "←#2–"),
    "mod bmod": ("", " mod "),
    "pmod": ("{", "(mod #1)"),
}
# pylatexenc prints nothing for a sign that it does not know, and "< 5" is not "5".
_SIGNS = """textless < lt < textgreater > gt > textminus − ne ≠ neg ¬ implies ⇒ iff ⇔ land ∧ lor ∨
    textbar | slash / textunderscore _ pounds £ euro € EUR € yen ¥ degree ° permil ‰
    S § P ¶ glqq „ grqq “ flqq « frqq » og « fg » textasciicircum ^ checkmark ☑ Box □
    | ‖ gets ← coloneqq ≔ colon : bot ⊥ triangle △ hdots …"""
_OWN_NAME = "TeX LaTeX arg deg det dim gcd hom ker lg Pr"


def _arguments(node: Any, printer: Any) -> list[str]:
    return [printer.nodelist_to_text(getattr(a, "nodelist", [a])) for a in node.nodeargd.argnlist]


@cache
def contexts() -> tuple[Any, Any]:
    """The arguments that each command takes, and what each prints."""
    logging.getLogger("pylatexenc").setLevel(logging.ERROR)  # it warns of what it then passes over
    parsing = latexwalker.get_default_latex_context_db()
    printed = {name: how for names, how in _PRINTED.items() for name in names.split()}
    specs = [macrospec.MacroSpec(name, "*[{") for name in _WITH_TEXT.split()]
    specs += [macrospec.MacroSpec(name, kinds) for name, (kinds, _) in printed.items()]
    specs += [macrospec.MacroSpec("binom", "{{"), macrospec.MacroSpec("captionof", "*{[{")]
    settings = [macrospec.EnvironmentSpec(name, "[{") for name in _WITH_SETTING]
    parsing.add_context_category("read", macros=specs, environments=settings, prepend=True)
    parsing.add_context_category("quote", specials=[macrospec.SpecialsSpec("`")])
    parsing.set_unknown_environment_spec(macrospec.EnvironmentSpec("", "["))
    printing = latex2text.get_default_latex_context_db()
    shown: dict[str, Any] = {  # \upmu and \textleq are \mu and \leq
        kind + known.macroname: known.simplify_repl
        for known in printing.iter_macro_specs()
        for kind in ("up", "text")
        if len(str(known.simplify_repl)) == 1
        and not printing.get_macro_spec(kind + known.macroname)
    }
    shown |= zip(_SIGNS.split()[::2], _SIGNS.split()[1::2], strict=True)
    shown |= {name: name for name in _OWN_NAME.split()}
    shown |= {name: re.sub(r"#(\d)", r"%(\1)s", text) for name, (_, text) in printed.items()}
    shown |= {"footnote": "", "\n": "\n"}  # a backslash that ends a line is a space
    shown["frac"] = lambda node, l2tobj: fraction(*_arguments(node, l2tobj))
    shown["sqrt"] = lambda node, l2tobj: root(*reversed(_arguments(node, l2tobj)))
    shown["binom"] = lambda node, l2tobj: f"({stacked(*_arguments(node, l2tobj))})"
    shown["verb"] = lambda node: node.nodeargd.verbatim_text
    texts = [latex2text.MacroTextSpec(name, text) for name, text in shown.items()]
    quote = latex2text.SpecialsTextSpec("`", "'")
    printing.add_context_category("read", macros=texts, specials=[quote], prepend=True)
    return parsing, printing
