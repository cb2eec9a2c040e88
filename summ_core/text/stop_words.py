"""Function words only: longer lists also drop words that carry a subject, such as "fire"."""

_ENGLISH = """
a an the this that these those each every either neither some any no all both such another other
others own same few many much more most less least several
i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
she her hers herself it its itself they them their theirs themselves one
something anything nothing everything someone anyone everyone
who whom whose which what when where why how whether whatever
am is are was were be been being have has had having do does did doing done get gets got
will would shall should can cannot could may might must
about above across after against along among around as at before behind below beside between beyond
by down during for from in inside into near of off on onto out over per since than through
throughout to toward towards under until up upon via with within without
and but or nor so yet if because although though while unless however therefore thus
not only just also too very quite rather really even ever never still already again then there here
now once else etc
said say says mr mrs ms
yes yeah oh okay ok um uh hmm mm huh well
i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll he'd he'll she'd she'll it'll
they're they've they'd they'll isn't aren't wasn't weren't haven't hasn't hadn't don't doesn't
didn't won't wouldn't can't couldn't shouldn't mustn't let s t d ll m re ve n't
"""
_GERMAN = """
der die das des dem den ein eine einer eines einem einen kein keine keiner keinen keinem
dieser diese dieses diesem diesen jeder jede jedes jeden alle allen alles andere anderen viele mehr
ich mich mir du dich dir er ihn ihm sie ihr ihnen es wir uns euch man sich
mein meine sein seine seiner seinem seinen ihre ihrer ihrem ihren unser unsere
wer wen wem was wann wo warum wieso wie welche welcher welches welchen ob
bin bist ist sind war waren gewesen sei wäre habe hat haben hatte hatten hätte
wird werden wurde wurden worden würde kann können konnte konnten muss müssen musste mussten
soll sollen sollte will wollen wollte darf
ab am an ans auf aus bei beim bis durch für gegen hinter im in ins mit nach neben ohne seit über um
unter vom von vor während wegen zu zum zur zwischen
und oder aber denn sondern dass daß weil wenn als obwohl damit doch jedoch also
nicht nur auch sehr schon noch so dann da dort hier jetzt nun wieder etwa dabei dazu sagte sagt ja
"""
_FRENCH = """
le la les l un une des du de d au aux ce cet cette ces c chaque tout toute tous toutes autre autres
même plusieurs quelques aucun aucune
je j me m moi tu te t toi il elle on nous vous ils elles se s lui leur leurs eux y en
mon ma mes ta tes son sa ses notre nos votre vos cela ça celui celle ceux
qui que qu quoi dont où quand comment pourquoi quel quelle quels quelles combien
suis es est sommes êtes sont était étaient été être sera seront serait soit fut
ai as a avons avez ont avait avaient avoir eu aura aurait peut peuvent doit fait
à après avant avec chez contre dans depuis entre jusqu par parmi pendant pour sans selon sous sur
vers et ou mais donc ni car si comme lorsque lorsqu parce puis alors
ne n pas plus moins très aussi encore déjà ici là ainsi dit oui non
"""
_SPANISH = """
el la los las lo un una unos unas al del este esta estos estas esto ese esa esos esas eso cada todo
toda todos todas otro otra otros otras mismo misma mucho muchos muchas algunos algunas
yo me mi mis tú te tu él ella ellos ellas le les se nos nosotros usted su sus nuestro nuestra
que qué quien quién cual cuál cuáles cuando cuándo donde dónde como cómo cuánto cuántos
soy es son era eran fue fueron ser sido será sea está están estaba estaban estar
he ha han había habían haber hay tiene tienen puede pueden debe
a ante bajo con contra de desde durante en entre hacia hasta para por según sin sobre tras
y e o u ni pero sino porque aunque si pues mientras
no sí más menos muy también ya aún solo así aquí allí ahora entonces dijo dice
"""
_PORTUGUESE = """
o a os as um uma uns umas ao aos à às do da dos das no na nos nas num numa pelo pela pelos pelas
este esta estes estas isto esse essa esses essas isso aquele aquela deste desta neste nesta
cada todo toda todos todas outro outra outros outras mesmo muito muitos muitas alguns algumas
eu me meu minha tu te você ele ela eles elas lhe se nós seu sua seus suas nosso nossa dele dela
que quê quem qual quais quando onde como quanto quantos
sou é são era eram foi foram ser sido será seja está estão estava estavam estar
tem têm tinha tinham ter há havia pode podem deve
após até com contra de desde durante em entre para por sem sob sobre
e ou nem mas porque embora pois enquanto
não sim mais menos também já ainda só apenas assim aqui ali agora então depois disse diz
"""
_ITALIAN = """
il lo la i gli le l un uno una del dello della dei degli delle dell al allo alla ai agli alle all
dal dalla dai dalle dall nel nello nella nei negli nelle nell sul sulla sui sulle sull
questo questa questi queste quello quella quelli quel ogni tutto tutta tutti tutte altro altra altri
altre stesso molto molti molte alcuni alcune
io mi me tu ti te lui lei noi voi loro si ci c ne mio mia suo sua suoi sue nostro nostra
che chi cui cosa quale quali quando dove come perché quanto quanti
sono è siamo era erano fu stata stati state stato essere sarà sia ho ha abbiamo hanno aveva avevano
avere può possono deve
a ad di d da in con su per tra fra contro dopo durante senza sotto verso fino
e ed o ma però se mentre quindi non più meno anche già ancora solo così qui ora poi detto sì
"""
_DUTCH = """
de het een deze dit die dat elke ieder alle alles andere veel meer geen enkele
ik mij me mijn jij je jouw u uw hij hem zijn zij ze haar wij we ons onze jullie hun hen zich men
wie wat waar wanneer waarom hoe welk welke
ben bent is was waren geweest heb hebt heeft hebben had hadden wordt worden werd werden
zal zullen zou zouden kan kunnen kon konden moet moeten moest moesten mag wil willen
aan achter bij binnen door in met na naar om onder op over per sinds te tegen tijdens tot tussen uit
van vanaf volgens voor zonder
en of maar want dus omdat als dan hoewel terwijl toen
niet wel ook nog al zeer heel zo er hier daar nu toch alleen zei zegt ja nee
"""
_RUSSIAN = """
этот эта это эти этого этой этом этих тот та то те того том весь вся все всё всех каждый другие
я меня мне ты тебя он его ему им она её ее ей оно мы нас нам вы вас вам они их них него ней себя
мой наш свой свои своих своей
кто что где когда почему зачем как какой какая какие сколько который которая которое которые которых
быть был была было были будет будут есть может могут должен
без в во для до за из к ко между на над о об около от перед по под после при про с со у через
и а но или да если чтобы потому поэтому хотя чем также тоже однако
не ни нет ли же бы уже ещё еще только очень более даже так там тут здесь теперь сказал сказала
"""

STOP_WORDS = {
    "en": frozenset(_ENGLISH.split()),
    "de": frozenset(_GERMAN.split()),
    "fr": frozenset(_FRENCH.split()),
    "es": frozenset(_SPANISH.split()),
    "pt": frozenset(_PORTUGUESE.split()),
    "it": frozenset(_ITALIAN.split()),
    "nl": frozenset(_DUTCH.split()),
    "ru": frozenset(_RUSSIAN.split()),
}
