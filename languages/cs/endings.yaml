# Beside the standard forms: colloquial ones (dobrej, dobrýho, děkujem) and the nearest Slovak ones.
# ne- and nej- are cut off by `word_parts`, so no form has them.
stem_changes:
  soften: r>ř k>c h>z ch>š ck>čt sk>št
  compare: r>ř k>č h>ž ch>š ck>čt sk>št
suffixes:
  hard: ý á é ého ému ém ým ou ých ými ýma ej ýho ýmu ejch ejm ejma <soften>í
  soft: í ího ímu ím ích ími íma
  short: ~ a o i y
  past: l la lo li ly
  á_present: ám áš á áme áte ají aj
  í_present: ím íš í íme íte
  e_present: u eš e eme em ete ou
  j_present: ji ju ješ je jeme jem jete jí jou j jte
endings:
  # An adjective, with its adverb and comparative.
  adj:
    ý: <hard> ě ějš<soft> ěji
    (l|s|z)ý: <hard> e ejš<soft> eji
    (r|k|h)ý: <hard> <soften>e <compare>ejš<soft>
    (ck|sk)ý: <hard> y <compare>ějš<soft>
    (en|ěn)ý: <hard> <short> ě ějš<soft>
    í: <soft> ě ějš<soft>
    (c|š|č|ž)í: <soft>
  # Only the cases, where the adverb means something else.
  decl:
    ý: <hard>
    í: <soft>
  n:
    "~": u a e em y ů ům ech i ovi ích
    a: y ě e u ou ám ách ami ama
    ka: ky ce ku kou ek kám kách kami kama
    (r|h)a: y u ou ám ách ami <soften>e
    o: a u em ě e ům ech y
    e: i í ím ích emi em
    ě: i í ím ích ěmi
    í: ím ích ími
    (ost): i í em ech mi
    ek: ku ky kem ků kům cích ka ci kovi
    ec: ce ci cem ců cům cích
    (ík|ák): a u em y ů ům ovi <soften>i <soften>ích
    eň: ně ni ní ních
  v:
    ovat: u<j_present> ova<past> ován<short>
    at: <á_present> ej ejte a<past> án<short>
    át: <á_present> ej ejte a<past> án<short>
    it: <í_present> te ěte i<past>
    et: <í_present> ejí ejte te e<past>
    ět: <í_present> ějí ějte ě<past>
    nout: n<e_present> ni něte <past> nu<past>
    (p|b|l|ž)ít: i<j_present> i<past>
    (m|kr)ýt: y<j_present> y<past>
    (hř|hr|př|sm)át: a<j_present> e<j_present> ěj<e_present> á<past>
    ést: es<e_present> es<past>
    (v|pl)ést: ed<e_present> ed<past>
    jít: jd<e_present> jď jďte šel šla šlo šli šly
    jet: jed<e_present> je<past>
    stat: stan<e_present> sta<past>
    brat: ber<e_present> berte bra<past>
    psat: píš<e_present> psa<past>
    číst: čt<e_present> čtěte čet<past>
    jíst: jím jíš jí jíme jíte jedí jezte jed<past>
    vědět: vím víš ví víme víte vědí vědě<past>
    =být: jsem jsi je jsme jste jsou bud<e_present> by<past> buď buďte bol bola bolo boli
    =mít: mám máš má máme máte mají maj majú mě<past>
    =moci: moct mohu můžu můžeš může můžeme můžem můžete mohou můžou moh<past> môžem
    =chtít: chci chceš chce chceme chcem chcete chtějí chtěj chtě<past>
    =jít: jd<e_present> půjd<e_present> jděte šel šla šlo šli šly ide
    =přijít: přijd<e_present> příjd<e_present> přijďte přišel přišla přišlo přišli přišly
    =stát: stojí stojím stojíme stá<past> sta<past> stan<e_present>
    =spát: spím spí spíme spíte spa<past>
    =brát: ber<e_present> berte bra<past>
    =psát: píš<e_present> píší psa<past>
    =říct: říci řekn<e_present> řek<past> řečeno
    =vzít: vezm<e_present> vza<past>
    =začít: začn<e_present> zača<past>
    =pomoct: pomoci pomůž<e_present> pomoh<past>
    =zapomenout: zapomen<e_present> zapomeňte zapomně<past>
    =přijmout: přijm<e_present> přija<past>
    =zaujmout: zaujm<e_present> zauja<past>
    =ukázat: ukáž<e_present> ukáza<past>
    =dokázat: dokáž<e_present> dokáza<past>
    =poslat: pošl<e_present> posla<past>
    =ozvat: ozv<e_present> ozva<past>
    =otevřít: otevř<e_present> otevře<past>
    =zavřít: zavř<e_present> zavře<past>
    =utřít: utř<e_present> utře<past>
    =sníst: sním sní sníme sněd<past>
    =lhát: lž<e_present> lha<past>
    =krást: krad<e_present> krad<past>
    =okrást: okrad<e_present> okrad<past>
    =téct: teče tečou tek<past>
    =srát: ser<e_present> sra<past>
    =štvát: štv<e_present> štva<past>
    =řvát: řv<e_present> řva<past>
    =bát: bojím bojí bojíme bojte bá<past>
