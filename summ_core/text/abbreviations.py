"""The words that decide whether a full stop ends a sentence, beyond those that sentencex knows."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# No sentence ends in these.
TITLES = "Mr Mrs Dr Prof MR MRS DR PROF Ing Mgr Doc Doç"
NEVER_LAST = {
    "en": "Ms Gov Sen Rep Gen Lt Col Sgt Capt Rev St Mt Hon hon vs v e.g i.e cf Cf GOV ST Messrs "
    "Cllr Det Insp Maj Adm Supt Cpl Pres Fr Ft",
    "de": "Hr Fr St Nr bzw ca vgl sog z.B d.h u.a gem ggf inkl evtl Dipl",
    "fr": "M MM Mme Mlle Pr Me St cf env p.ex bd",
    "es": "Sr Sra Srta Dra Dña Lic aprox p.ej",
    "pt": "Sr Sra Dra Profa Av p.ex",
    "it": "Sig sig Dott dott prof Avv avv ing On on prof.ssa dott.ssa es",
    "nl": "Dhr dhr Mevr mevr dr Drs drs prof mr Ir ir bijv o.a d.w.z",
    "ru": "т.е т.к проф ул им напр см",
    "cs": "MUDr JUDr PhDr RNDr Bc doc prof např tzv tj sv ul mjr kpt gen",
    "sk": "MUDr JUDr PhDr RNDr Bc doc prof napr tzv sv ul",
    "pl": "dr prof mgr inż np tzw m.in ul św ks im",
    "tr": "Yrd Av Op Uzm Öğr Gör Sn Hz Cad Sok Mah örn bkz",
    "hu": "dr prof pl ún ifj id özv",
    "da": "dr hr f.eks bl.a ca",
    "no": "dr f.eks bl.a ca",
    "sv": "dr t.ex bl.a s.k",
    "fi": "esim mm ns prof",
}
# The parts of a citation of a case, a statute or a rule.
LEGAL = _words("""Supp Civ Crim Evid Proc Cir App Ct Stat Pub Reg Regs Ann Const Mfg Bankr Dist
    Super Bros Bus Ins Bd Educ Auth Indus Envtl Mut Sec Fin Transp Admin Cnty
    Prop Harv Mot Summ Compl Pty Dkt Def Pl Aff Decl Tr Fam Com Comm Jur Cong Sess Exec Rul
    Treas Hosp Univ Sch Assn Mfrs Servs Sys Rptr Misc Div Comp
    Cass Urt Beschl Az Rn""")
# After a town and a comma these may end a sentence; elsewhere they begin the name of a law.
STATES = _words("""Ala Ariz Ark Cal Calif Colo Conn Del Fla Ga Ill Ind Kan Ky La Md Mich Minn Mass
    Mo Mont Neb Nev Okla Ore Pa Tenn Tex Va Vt Wash Wis Wyo""")
# Before a number these are abbreviations. The first are never words in their own right.
NOT_WORDS = _words("""approx para paras pp vol vols ch eq eqs ref refs ibid subd subsec amend cl
    ca abs nr rn ziff lit bd tel núm pág pag al supp stat cir civ reg ct sect sched incl est ann
    alg thm suppl max avg dia qty resp conc""")
BEFORE_NUMBERS = NOT_WORDS | _words("""no nos art arts sec secs fig figs tab app ed op pt ex pub
    fed rev chap ver st jan feb mar apr aug sept sep oct nov dec kl str md рис ст
    janv févr juil min temp""")

# A letter after one of these is a label, and no initial.
LETTERED = _words("""vitamin hepatitis plan option type grade class group block room gate platform
    appendix annex schedule exhibit part section phase stage category model series figure table
    building wing zone level tier band team point war factor generation terminal ward site unit
    variant version scenario letter an than did do am was""")
# After "the U.S." these go on with the name.
INSTITUTIONS = _words("""Army Navy Marines Senate Congress House Government Administration Treasury
    Embassy Constitution Capitol Mint Open President Parliament Military Forces Department Midwest
    Northeast Northwest Southeast Southwest South West East North Census Courts Court Attorney
    Ambassador Secretary Charter Cabinet Budget Commission Council Steel Code Fed Dollar
    Marshals Championships Office Consulate Mission Border Senator Police""")
# Beside the stop words, these begin sentences and never names.
OPENERS = _words("""nobody everybody meanwhile later afterwards yesterday today instead moreover
    danach daher deshalb trotzdem außerdem später heute""")

# Languages that write "3rd" as "3.", and those in which a capital often follows it.
ORDINALS_BEFORE_CAPITALS = _words("de tr hu")
DOTTED_ORDINALS = ORDINALS_BEFORE_CAPITALS | _words("cs sk pl da no nb nn fi hr sr bs sl et lv is")
DE_ARTICLES = _words("am im vom zum zur beim dem den der des die das")
# A number after one of these counts, so its full stop is the sentence's.
DE_NUMBERED = _words("Platz Rang Seite Nummer Kapitel Gleis Halle Linie Klasse Raum")
