"""LaTeX source, read as it would be printed."""

import pytest
from made_files import A, B, C, asides, report_of, sentences, sentences_in


def test_latex_is_read_as_it_is_printed():
    source = r"""% A draft.
\documentclass[11pt]{article}\newcommand{\boat}{ferry\xspace}\title{Rust in \emph{old} hulls}
\begin{document}\author{Ana Reyes}\maketitle
\section*{Why it stopped}\label{s}
The \boat{} will \textbf{stop} running in
March % or April
because the \texttt{pier} is unsafe~\citep[p.~3]{a,b}.\footnote{It is of wood.}

\begin{figure}[h]\includegraphics[width=3cm]{a.png}\caption{The pier is shown.}\end{figure}
The F\"ahre lost 5\% of $10^3$ fares, or $\frac{1}{4}$, at 5~$\mu$g. \[ x = 1 \]
\begin{itemize}\item Islanders said that the repair money never arrived.
\item[b] The harbour board will vote on a new landing next week.\end{itemize}
\iffalse It was cut. \fi \begin{verbatim}It is code.\end{verbatim}
\begin{thebibliography}{9}\bibitem{a} Lind. Rust eats hulls.\end{thebibliography}
\end{document} It is never printed."""
    (document,) = report_of("a.tex", source).documents
    assert sentences([document]) == [A, "The Fähre lost 5% of 10³ fares, or 1/4, at 5 μg.", B, C]
    assert (document.title, asides(document)["It is of wood."]) == ("Rust in old hulls", "footnote")


def test_no_setting_or_title_of_a_latex_slide_is_quoted():
    source = rf"""\documentclass{{beamer}}\abstract{{{A}}}\begin{{document}}
\begin{{frame}}[t]{{Ferry news}}\begin{{minipage}}{{0.5\textwidth}}{B}\end{{minipage}}
\paragraph{{Votes.}}\sout{{It is off.}}
\begin{{itemize}}\item<2-> {C}\end{{itemize}}\end{{frame}}\end{{document}}"""
    assert sentences_in("a.tex", source) == [A, B, C]


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        (r"\textless{}5 or \textgreater{}9 or \textminus3", "<5 or >9 or −3"),
        (r"$5\,\upmu$g or \textleq2 or $x \ne 0$", "5 μg or ≤2 or x ≠ 0"),
        (r"$40^\circ$C in \AA rhus", "40°C in Århus"),
        (r"\pounds5 or \euro{}4 in \verb|a_b|", "£5 or €4 in a_b"),
        (r"\replaced[id=AR]{five}{three} \added[id=AR]{more}", "five more"),
        (r"\parbox[t]{3cm}{very} \hyperref[s]{\textup{low}}", "very low"),
        (r"\newcommand{\hide}[1]{}\hide{\emph{not} at all} low", "low"),
        (r"\newcommand{\comment}[1]{}\comment{not} low", "low"),
        (r"\newcommand{\cut}[1]{\sout{#1}}\cut{not} low", "low"),
        (r"\def\at#1{in Figure \ref{fig:#1}}\at{a}", "in Figure [ref]"),
        (r"\def\head{\@title}\def\tiny#1{\small#1}\head\tiny{low}", "low"),
        (r"\def\over#1#2{#2 below #1}\over{that}{\over{this}{far}}", "far below this below that"),
        (r"\def\ten{10}\newcommand\sci[2]{$#1\times\ten^{#2}$}\sci{2}{-3}", "2×10⁻³"),
        (r"\let\eps\varepsilon\let\cut=\sout \cut{not} $\eps$ low", "ε low"),
        (
            r"\newcommand{\f}{\frac}\DeclareMathOperator{\Var}{Var}$\f{1}{2}$ $\Var(x)$",
            "1/2 Var(x)",
        ),
        (r"\newcommand{\dose}[1][5]{#1 mg}\dose{} or \dose[10]", "5 mg or 10 mg"),
        (r"\newcommand{\R}[1]{R(#1)}\let\S\R$\R x$ or $\S {y}$", "R(x) or R(y)"),
        (r"\def\both{\boat{} or bus}\gdef\boat{ferry}\both", "ferry or bus"),
        (r"\let\old\emph\renewcommand{\emph}[1]{\old{#1 indeed}}\emph{low}", "low indeed"),
        (r"\let\ifdraft\iffalse\ifdraft high\else low\fi{}", "low"),
        (r"\newcommand{\hide}[1]{}\verb|\hide| or \verb+50%+", r"\hide or 50%"),
        (r"at \url{http://example.org/a%20b}", "at <http://example.org/a%20b>"),
        (r"\href{http://example.org/a%20b}{here}", "here"),
        ("\\small% a remark\nnot low", "not low"),
        (r"on the \DVD, \TL{} or \CD\ only", r"on the \DVD, \TL or \CD only"),
        (r"\iffalse high \else low \fi{} \newline{} or \LaTeX{} only", "low or LaTeX only"),
        ("e.g.\\\nlow", "e.g. low"),
        (r"\choice{\iffalse}{} very low\fi{}", "very low"),
        (r"$P(\overline{A})$ or $0.\overline 3$", "P(A\u0305) or 0.3\u0305"),
        (r"$\widehat{y}$ or $\widetilde n$", "ŷ or ñ"),
        (r"$2{n+1 \choose 2}$", "2(n+1; 2)"),
        (r"`voil\`a' or~`no' or ``so'' or \verb|`a`|", "'voilà' or 'no' or “so” or `a`"),
        (r"$5\bmod3$ or $a \equiv 1 \pmod{4}$", "5 mod 3 or a ≡ 1 (mod 4)"),
        (r"$\Pr(A)$ or $\det A$ or $\|v\|$", "Pr(A) or det A or ‖v‖"),
        (r"$a \overset{?}{=} b$ or $\underset{x}{\max}$", "a =^(?) b or max_(x)"),
        (r"$2\underbrace{x+y}_{n}$ or $A \xrightarrow{heat} B$", "2(x+y)_n or A –heat→ B"),
        (r"\resizebox{3cm}{!}{very} low\footnotemark[1]\marginpar{Check it}", "very low"),
    ],
)
def test_a_latex_command_gives_what_it_prints(source, shown):
    assert sentences_in("a.tex", f"It was {source} in all.") == [f"It was {shown} in all."]


@pytest.mark.parametrize(
    "setting",
    [
        r"\pagenumbering{roman}",
        r"\addcontentsline{toc}{section}{Related work}",
        r"\markboth{Journal of Boats}{Rust}",
        "\\addtocounter{page}{1}\n  \\includepdf[pages=-]{cover.pdf}",
        r"\linespread{1.5}\selectfont {\setstretch{1.2}} \looseness=-1 \widowpenalty10000",
        r"\vskip 3pt \parindent=0pt \rule{2cm}{1pt}",
    ],
)
def test_a_latex_setting_is_no_part_of_the_next_sentence(setting):
    assert sentences_in("a.tex", f"\\section*{{Rust}}\n{setting}\n{A}\n{setting}\n{B}") == [A, B]


@pytest.mark.parametrize(
    ("lines", "shown"),
    [
        ("It was\n\\strong{not}\nTom who left.", "It was not Tom who left."),
        ("\\gls{eBay}\nsold the ferry.", "eBay sold the ferry."),
        ("\\lettrine{T}{he}\nHolm ferry sank.", "The Holm ferry sank."),
        ("\\num{40}\nDanes were saved.", "40 Danes were saved."),
        ("\\strong{iPads were lost at sea.}\n\n", "iPads were lost at sea."),
    ],
)
def test_a_latex_command_on_a_line_of_its_own_keeps_the_words_of_a_sentence(lines, shown):
    assert sentences_in("a.tex", f"{A}\n\n{lines}") == [A, shown]


def test_what_only_looks_like_a_latex_setting_is_not_lost():
    listing = "\\begin{verbatim}\n\\pagenumbering{roman}\n\\end{verbatim}"
    (document,) = report_of("a.tex", f"{A}\n\\answer{{no}}\n{B}\n\n{listing}").documents
    assert sentences([document]) == [A, B]
    assert asides(document) == {"\\answer{no}": "code", listing: "code"}


@pytest.mark.parametrize("listing", ["verbatim", "unknownlisting"])
def test_a_latex_document_that_shows_another_as_an_example_is_read_whole(listing):
    example = rf"\begin{{{listing}}}\begin{{document}}\end{{document}}\end{{{listing}}}"
    body = f"{A}\n\n{example}\n\n{B}"
    assert sentences_in("a.tex", body) == [A, B]
    assert sentences_in("a.tex", rf"\begin{{document}}{body}\end{{document}} {C}") == [A, B]


@pytest.mark.parametrize("braces", [r"{\small %s}", r"\resizebox{3cm}{!}{%s}", r"\revised{%s}"])
@pytest.mark.parametrize(
    ("part", "reason"),
    [
        (r"\begin{tabular}{ll} a & 1 \end{tabular}", "table"),
        (
            r"\begin{thebibliography}{9}\bibitem{a} The ferry sank.\end{thebibliography}",
            "references",
        ),
        (r"\section{Boats}", "heading"),
        (r"\footnote{Ask us.}", "footnote"),
        (r"\endnote{Ask us.}", "footnote"),
        (r"\captionof{figure}{The pier is shown.}", "caption"),
    ],
)
def test_braces_do_not_make_prose_of_a_latex_part(braces, part, reason):
    (document,) = report_of("a.tex", f"{A} {braces % part} {B}").documents
    assert sentences([document]) == [A, B]
    assert [*asides(document).values()] == [reason]


def test_a_files_own_latex_commands_may_open_a_formula_or_a_list_or_hold_a_long_text():
    source = r"""\def\be{\begin{equation}}\def\ee{\end{equation}}\def\bi{\begin{itemize}}
\def\ei{\end{itemize}}\def\long{%s}\long \be x=1 \ee \bi\item %s \item %s \ei"""
    assert sentences_in("a.tex", source % (f"{A} " * 30, B, C)) == [*[A] * 30, B, C]


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("a.tex", "\\pagenumbering{roman}\n\\section{Rust}"),
        ("a.tex", "\\preprint{APS/123}\\author{Ana Reyes}\\title{Rust}"),
        ("a.md", "---\ntags: [a]\n---\n# Rust"),
        ("a.md", "![Build](badge.svg)\n\n# Rust"),
    ],
)
def test_a_heading_under_a_files_settings_is_its_title(name, opening):
    assert report_of(name, f"{opening}\n\n{A}").documents[0].title == "Rust"


def test_latex_commands_that_double_each_other_come_to_an_end():
    names = ["x" * size for size in range(1, 60)]
    doubling = "".join(rf"\def\{name}x{{\{name}\{name}}}" for name in names)
    assert A in sentences_in("a.tex", rf"\def\x{{ha }}{doubling} {A}\par\{names[-1]}")


def test_a_latex_item_keeps_its_box_and_its_term():
    source = rf"""\begin{{tcolorbox}}[colback=red]\begin{{itemize}}
\item[$\square$] {A}\item[$\boxtimes$] {B}\item[\textbf{{Myth:}}] {C}\item[(iii)] {C}
\end{{itemize}}\end{{tcolorbox}}"""
    (document,) = report_of("a.tex", source).documents
    assert sentences([document]) == [B, f"Myth: {C}", C]
    assert "unticked" in asides(document).values()


@pytest.mark.parametrize(
    "source",
    [
        r"\iffalse \ifx\a\b \else \fi CUT \fi KEPT",
        r"\iffalse $a \iff b$ \ifthenelse{a}{b}{c} CUT \else KEPT \fi",
        r"\iftrue KEPT \else CUT \fi",
        r"\if0 CUT \fi KEPT",
        r"\newif\ifdraft \ifdraft{CUT}\else KEPT \fi",
        r"\newif\ifdraft \drafttrue \ifdraft KEPT \else CUT \fi",
        r"\newif\ifdraft \iffalse\drafttrue\fi \ifdraft CUT \fi KEPT",
        r"\newif\ifdraft \ifpdf\drafttrue\else\draftfalse\fi \ifdraft KEPT \fi",
        r"\let\ifdraft\iffalse \ifdraft CUT \fi KEPT",
        r"\newcommand{\draft}[1]{\iffalse#1\fi}\draft{CUT} KEPT",
        r"\newtoggle{long}\toggletrue{long}\iftoggle{long}{KEPT}{\emph{CUT}}",
        r"\newbool{long}\ifbool{long}{CUT}{} KEPT",
        r"\newboolean{long}\setboolean{long}{true}\ifthenelse{\boolean{long}}{KEPT}{CUT}",
        r"\newtoggle{a}\newtoggle{b}\iftoggle{a}{CUT}{\iftoggle{b}{CUT}{KEPT}}",
        r"\iftoggle{elsewhere}{KEPT}{}",
        r"\iffalse KEPT",
        r"\begin{comment}CUT { \begin{itemize}\end{comment} KEPT",
        "% \\excludecomment{old}\n\\begin{old}KEPT\\end{old}",
        r"\excludecomment{old}\begin{old}CUT\end{old} KEPT",
    ],
)
def test_only_what_a_latex_files_switches_turn_off_is_left_out(source):
    assert sentences_in("a.tex", source.replace("KEPT", A).replace("CUT", B)) == [A]


def test_a_latex_branch_or_definition_on_its_own_lines_parts_no_sentence_or_formula():
    source = "The\n\\iftrue\nboard\n\\else\nnever\n\\fi\nmet today.\n\\[\n\\def\\a{1}\n\nx = y\n\\]"
    (document,) = report_of("a.tex", source).documents
    assert sentences([document]) == ["The board met today."]
    assert [*asides(document).values()] == ["formula"]


@pytest.mark.parametrize("columns", [">{$}l<{$}", r">{\(}l<{\)}", r">{$\displaystyle}l<{$}", "l"])
@pytest.mark.parametrize("cell", ["$a^{2}$", "$5", r"\path{$A} \folder{$B}", r"\[0pt]"])
def test_a_formula_that_is_opened_in_a_latex_table_does_not_run_on(columns, cell):
    table = rf"\begin{{tabular}}{{{columns}}} {cell} \end{{tabular}}"
    assert sentences_in("a.tex", f"{A}\n\n{table}\n\n{B}\n\n{C}") == [A, B, C]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("$5", "$5"),
        (r"\newif\ifa\atrue this \ifa{} and that\fi{}", "this and that"),
        (r"$\frac{a}{\text{b $c$}}$$d$", "a/(b c)d"),
        (r"\lstinline{a % {b}}", "a % {b}"),
        (r"\lstinline[language=C]+a % b+", "a % b"),
        (r"\mintinline{python}{a % b}", "a % b"),
        (r"\mintinline{python}+a % b+", "a % b"),
        (r"\path{C:\temp\a}", r"C:\temp\a"),
        (r"\path|$HOME| or \path|$TEX|", "$HOME or $TEX"),
        (r"\enquote{no boats}", "“no boats”"),
        (r"\NewDocumentCommand\no{m}{not #1}\no{safe}", "not safe"),
        (
            r"\NewDocumentCommand{\boat}{O{old} +m}{#1 #2}\boat{a} or \boat[new]{b}",
            "old a or new b",
        ),
    ],
)
def test_a_latex_sentence_keeps_its_signs_its_code_and_its_quotation_marks(typed, shown):
    source = f"The note says {typed} on its last page. {A}"
    assert sentences_in("a.tex", source) == [f"The note says {shown} on its last page.", A]


def test_a_latex_comment_is_set_aside_as_it_would_be_printed():
    source = rf"\begin{{comment}}It is \emph{{not}} safe.\end{{comment}} {A}"
    assert asides(report_of("a.tex", source).documents[0]) == {"It is not safe.": "comment"}
