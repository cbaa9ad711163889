# Dutch inflection; docs/packs.md explains the notation.
stem_changes:
  # Spelling before a vowel: groot, grote; dik, dikke; vies, vieze. Two different vowels stay: leuk, leuke.
  open: >-
    aak>ak aal>al aam>am aan>an aap>ap aar>ar aat>at aad>ad aag>ag aaf>av aas>az eek>ek eel>el eem>em een>en eep>ep
    eer>er eet>et eed>ed eeg>eg eef>ev ees>ez ook>ok ool>ol oom>om oon>on oop>op oor>or oot>ot ood>od oog>og oof>ov
    oos>oz uuk>uk uul>ul uum>um uun>un uup>up uur>ur uut>ut uud>ud uug>ug uuf>uv uus>uz ak+k al+l am+m an+n ap+p
    ar+r at+t ad+d ag+g af+f as+s ab+b ek+k ep+p et+t ed+d eg+g ef+f es+s ik+k il+l im+m in+n ip+p ir+r it+t id+d
    if+f is+s ok+k ol+l om+m on+n op+p or+r ot+t od+d og+g of+f os+s ob+b uk+k ul+l um+m un+n up+p ur+r ut+t ud+d
    ug+g uf+f us+s ub+b oek>oek oep>oep oet>oet oed>oed oeg>oeg oef>oev oes>oez iek>iek iep>iep iet>iet ied>ied
    ieg>ieg ief>iev ies>iez uik>uik uil>uil uim>uim uin>uin uip>uip uir>uir uit>uit uid>uid uif>uiv uis>uiz eik>eik
    eil>eil eim>eim ein>ein eit>eit euk>euk eul>eul eun>eun eup>eup eur>eur eus>euz out>out oud>oud ijf>ijv ijs>ijz
  # The reverse, from an infinitive to its stem: smaken, smaak; missen, mis.
  closed: >-
    ak>aak al>aal am>aam an>aan ap>aap ar>aar at>aat ad>aad ag>aag av>aaf az>aas ek>eek el>eel em>eem en>een ep>eep
    er>eer et>eet ed>eed eg>eeg ev>eef ez>ees ok>ook ol>ool om>oom on>oon op>oop or>oor ot>oot od>ood og>oog ov>oof
    oz>oos uk>uuk ul>uul um>uum un>uun up>uup ur>uur ut>uut ud>uud ug>uug uv>uuf uz>uus kk>k ll>l mm>m nn>n pp>p
    rr>r tt>t dd>d gg>g ff>f ss>s bb>b v>f z>s oek>oek oel>oel oem>oem oen>oen oep>oep oer>oer oet>oet oed>oed
    oeg>oeg oev>oef iek>iek iel>iel ien>ien iep>iep iet>iet ieg>ieg iev>ief iez>ies euk>euk eul>eul eun>eun eur>eur
    eug>eug out>out oud>oud
  # The past takes t after a voiceless sound.
  D: k+t p+t t+t s+t f+t ch+t +d
  participle: t>t d>d k+t p+t s+t f+t ch+t +d

suffixes:
  e: "~ e"
  superlative: st ste
  present: end ende
  weak: t <D>e <D>en

endings:
  adj:
    "~": <open>e <open>er <open>ere s <superlative>
    (r): <open>e der dere s <superlative>
    (s|sch): <open>e <open>er <open>ere t te
    (=sne|=fe)l: lle ller llere l<superlative>
    =goed: goede goeie goeds goei
    =grof: grove grover grofste
  # Participles, and adjectives that do not compare.
  p:
    "~": <open>e
  # Diminutives are in `word_parts`.
  n:
    "~": <open>en s
    e: es en
    heid: heden
    (a|i|o|u|y|é): s
  # Weak verbs, with their participles. The bare stem is left out, as it is often a noun: smaak.
  v:
    en: <closed><weak> <closed><participle><e> ge~<closed><participle><e> <present>
    (v|z)en: <closed>t <closed>de <closed>den <closed>d ge~<closed>d <present>
    (hap|hind|erg|mopp|schitt|flikk|knipp|verbet|verslecht|betov|bewond|blund|klett)eren: ert erde erden erd ge~erd er<present>
    (ramm|twijf|wieb|raf|rat|wank|krieb|stunt|sukk|vertroet)elen: elt elde elden eld ge~eld el<present>
    =zijn: ben bent is was waren
    =hebben: heb hebt heeft had hadden
    =worden: word wordt werd werden
    =kunnen: kan kun kunt kon konden
    =moeten: moet moest moesten
    =willen: wil wilt wou wilde wilden wouden
    =zullen: zal zul zult zou zouden
    =mogen: mag mocht mochten
    =gaan: ga gaat ging gingen
    =komen: kom komt kwam kwamen
    =doen: doe doet deed deden
    =vinden: vind vindt vond vonden
    =krijgen: krijg krijgt kreeg kregen gekregen
    =vallen: valt viel vielen
    =raden: raad raadt raadde raden
    =zien: zie ziet zag zagen
    =blijven: blijf blijft bleef bleven
    =laten: laat liet lieten
    =zitten: zit zat zaten
    =lopen: loopt liep liepen
    =houden: hou houd houdt hield hielden
    =bevallen: bevalt beviel bevielen
    =genieten: geniet genoot genoten
    =helpen: helpt hielp hielpen geholpen
    =stinken: stinkt stonk stonken stinkend stinkende
    =ruiken: ruikt rook roken
    =voldoen: voldoet voldeed voldeden
    =ontbreken: ontbreekt ontbrak ontbraken ontbrekend ontbrekende
    =overtreffen: overtreft overtrof overtroffen
