"""Where sentences end. In each text a bar stands for the space at which it must be cut."""

import pytest

import summ_core
from summ_core.text.corpus import build_corpus

MARKS = [
    "The hull had rusted.[citation needed]|Nobody knew.[a]|It sank.[note 1][2]|So it goes.",
    "The hull had rusted.[4]: 12|She called it “a wreck.”[5]|It sank. [6]|Nobody came.",
    "The hull had rusted.1|It sank in 2019.2,3|The boat was raised.4–7|Nobody came.",
    "The hull had rusted.¹|It sank.²⁻⁴|It was raised (twice).12|Nobody came.",
    "It is version 2.1 Beta of the plan.|It rose by 3.5 Kelvin, as Fig.2 Left shows.",
    "Lind et al. [12] measured the tide.|Marsh et al. [3, 4] did not.|Both agree.",
    "It was shown by Lind et al. [12].|The rest agree.|[13] shows why.",
    "The hull had rusted.[A]|It sank.[4]\u200a:\u200ap. 12|It rose.⁽¹⁾|So it goes. ²|We left.",
]
ENGLISH = [
    "The grain is grown in the U.S.|Buyers abroad are leaving.",
    "She moved to the U.K.|Prices there are high.|He works in Washington, D.C.|Officials agree.",
    "The bill went to the U.S. Senate on Monday.|It was sent to the U.S. Coast Guard too.",
    "They chose plan B.|Nobody came.|He lacks vitamin D.|Doctors agree.|Alan B. Crewe does not.",
    "It began in World War I.|Soldiers built it.|It was heated to 40 °C.|Samples were dried.",
    "He said no.|Nobody came.|It is No. 4 on the list.",
    "It was shut.|(The boiler dates from 1974.)|Nobody has parts.|[It is a rare one.]|So be it.",
    "It was shut.|(Others agree [37].)|Many left (as in Lind et al. [13]) by boat.",
    "It was sold (to Lind & Co.) Tuesday.|“Why?” Tom asked.",
    "It rests on Lind v. Holm Mfg. Co., 412 F. Supp. 2d 118 (9th Cir. 2005).|We affirm.",
    "See Fed. R. Civ. P. 12(b)(6) and Cal. Civ. Code § 5.|Art. 5 para. 3 applies too.",
    "It is in Pub. L. No. 111-148, 124 Stat. 119.|It is approx. 5 m long.",
    "The boat left the pier.|20 people stayed.|They counted to 20.|Tom left.",
    "It cites N.Y. Gen. Bus. Law § 349 and Mass. Gen. Laws ch. 93A.|Lee et al. [3]–[5] differ.",
    "The plant is in Duluth, Minn.|Workers were sent home.(4)|Great! :)|We came.",
    "it sank.|nobody came.",
    "The bus came! 😍😍|It was full. 🎉|We stood. https://t.co/Ab3|So be it. #bus #night",
    "We love the new bus 😍|It is never late.|I ❤️ New York.",
    "Go now‼️|The sale ends soon ⏰|Tickets are cheap.",
    "It has two aims.|(1) The hull must be sound.|Rust will spoil it.|(2) The pier must hold.",
    'The plank is 5" wide.|The board will vote.|It is 6" long.',
    "It is in Sch. 2, Thm. 4 and 88 So. 2d 12.|See Compl. ¶ 12 and Def.'s Mot. Summ. J. 4.",
    "It is owned by Holm Corp.|Analysts were glad.|He lives on Main St.|The pier is near.",
    "The report by Lind and J. Adams said so.|It names plans A and B.|Costs differ.",
    "It rests on Reed v. Holm Transp. Co., 88 F.2d 10.|We affirm.",
    "Nobody called me.|I was ill.|Staff said that it was OK.|I'm back in May.|A nurse agreed.",
    "We told mr. Jones and dr. Lind.|Use a tool, eg. Word.|A song by Drake ft. Rihanna won.",
    "The gap was 5 mm.|Two towns, viz. Leeds and York, are in fig. A and art. I of the report.",
    "She said: “Help me. I am lost.”|Lee et al. Nature is cited for Smith vs. Jones.",
    "We took p < 0.05 as significant.|It was run in R (version 4).|Those <65 left.|Some >80 came.",
    "It was large, F(1, 24) = 5.7, p = 0.02.|It held in one arm (n = 19) and (2) in the other.",
    "He died at 10:00 a.m. Tongan time on Monday.|It shut at 5 p.m. New Zealand Standard Time.",
    "The boat left at 6 a.m.|This time it was full.|It was back at 9 p.m.|The time was short.",
    "We solve for y.|Tom agrees.|It was given by then-U.S.-president Lind.",
]
OTHERS = [
    "Der Verein feiert sein 50. Jubiläum.|Jedes 3. Kind spielt mit.|Er wurde 25.|Dann ging er.",
    "Das Schloss baute Ludwig XIV. Anfang des Jahres.|Es gilt nach Art. 5 Abs. 2 S. 1 der Norm.",
    "La sanction est prévue à l'art. L. 271-4 du code.|Le locataire est informé par le bailleur.",
    "Knihovna bude od 1. března zavřená.|Podle Ing. Nováka potrvá oprava např. kvůli počasí déle.",
    "Köprü II. Mahmut döneminde yapıldı.|Doç. Dr. Aydın 19. yüzyıldan kalan belgeleri inceledi.",
    "Færgen sejler igen den 3. maj, bl.a. fordi molen er repareret.|Øboerne er glade for det.",
    "Silta avataan 3. toukokuuta, ja se on kaupungin 2. pisin.|Asukkaat ovat tyytyväisiä.",
    "Most zbudowano w 1920 r. według projektu prof. Nowaka.|Remont potrwa do 3. kwartału.",
    "A hidat 2024. március 5. után zárják le.|II. Rákóczi Ferenc szobra a helyén marad.",
    "Die Mannschaft belegte Platz 3.|Trainer Lind war mit dem 2. Spiel zufrieden.",
    "Le bail est nul.|J.-P. Morel a fait appel de la décision le 3 déc. 2020.",
    "El barco de la isla llegó el 1.º de marzo.|Los vecinos no lo esperaban.",
]


@pytest.mark.parametrize("text", [*MARKS, *ENGLISH, *OTHERS])
def test_sentences_end_at_the_bars(text):
    corpus = build_corpus([summ_core.Document("a", text.replace("|", " "))])
    assert list(corpus.texts) == text.split("|")


@pytest.mark.parametrize(
    "text",
    [
        "Færgen til øen sejler ikke i marts, for molen er i dårlig stand, og der er ingen penge.",
        "Kapal feri ke pulau itu berhenti beroperasi pada bulan Maret karena dermaga tidak aman.",
        "El vaixell de l'illa deixarà de funcionar al març perquè el moll no és segur per a ningú.",
    ],
    ids=["Danish", "Indonesian", "Catalan"],
)
def test_a_language_without_stems_is_not_taken_for_its_neighbour(text):
    assert build_corpus([summ_core.Document("a", text)]).languages == ("other",)
