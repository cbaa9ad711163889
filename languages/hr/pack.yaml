# Croatian: what it adds to Serbian, beyond what it shares with Bosnian in ../_hr-bs.
format: 1
code: hr
name: Croatian
languages: [hr, bs, sr]
extends: _hr-bs
include: [page.yaml]

text:
  legacy_encodings: [cp1250]
  abbreviations: {add: [dipl, ing]}

words:
  # The Dalmatian "nisan" and "nimam"
  not_be: {add: [nisan]}
  not_have: {add: [nimam, niman, nimaš, nima, nimamo, nimate, nimaju]}
  preposition: {add: [tijekom, unutar, glede]}
  verb: {add: [rabim, stane, paše, reagira]}
  affirming: {add: [doista, uistinu, iznimno, posve, općenito, osobito]}
  time: {add: [tjedan, tjedna, tjednima, uru, dulje]}
  aside: {add: [dapače, dakako, uostalom, pak]}
  experienced: {add: [kušao, kušala, kušali, susreo, susrela, odsjeo, odsjela, odsjeli]}
  quality: {add: [ručnika, glazbe, dizala, jamstva, uputa, kemije, ugođaja, fabule]}
  trouble: {add: [pogreške, gnjavaže, zadrške, krzmanja]}

cues:
  # With the Kajkavian nikaj and nigdar, and the clipped niš.
  negative_words: {add: [nikoji/decl, nikaj, nigdar, nigdi, niš]}
  fused: {add: [nemrem, nemreš, nemre, nemremo, nemrete, nemreju, nebum, nebumo, nekužim, nepaše, nepreporučam,
    nesvida]}
  lacking:
    add:
      - ponestaje|ponestajalo|ponestalo|ponestane
      - uskraćen/decl (<auxiliary>? za)
  absence:
    add:
      - pomanjkanje/n|odsutnost/n (-a|-e|-i|-og|-eg|-ih)

not_cues:
  look_alikes:
    add:
      - (grad|u|za) niš (<end>)
  idioms:
    add:
      - bez (ikakve|imalo? daljnjega|daljnjeg|ustezanja)
      - nema (tu? zbora)
      - ne (mari <end>)
  empty_negation:
    add:
      - (kaj|jel|jelda) ne (<end>)

boundaries:
  nexus:
    add:
      - no  # "but"
      - dočim|dapače|jerbo|nasuprot
      - zato kaj
  subordinators:
    add:
      - kaj (<clitic>)
  new_clause:
    add:
      # "Te" is "and" before a clitic or a verb, and otherwise "those" or "you".
      - (~<negated_verb>|da|<clitic>) te (<auxiliary>|se|<verb>|<affirming>)

stop_words: {add: [tko, netko, tijekom, kaj, pak, glede]}

sentiment:
  lexicon: [lexicon]
  modifiers:
    intensifiers: {words: {add: [posve|fakat|nadasve|silno|debelo|ful]}}
    softeners: {words: {add: [ponešto|mrvu|zeru|djelomice|mjestimice|katkad|katkada]}}
    excess: {words: {add: [odveć|prekoviše]}}
    conclusion: {words: {add: [u konačnici, na koncu, zaključno|naposljetku]}}
  examples:
    positive:
      add:
        - Apartman je malen, no iznimno udoban.
        - Domaćini su susretljivi, sve pet.
        - Redatelj je pogodio u sridu.
        - Nemam nikakvih prigovora na smještaj.
    negative:
      add:
        - Glazba je zgodna, no radnja je nesuvisla i klišejizirana.
        - Juha je bila prezasoljena.
        - Perilica nefunkcionira.
        - Poslali su mi krivi broj.
    neutral:
      add:
        - Vlak za Osijek polazi u srijedu.

labels: {povoljno: 1, nepovoljno: -1}

columns:
  text: {add: [osvrt, dojam, dojmovi, objava, kritika]}
  label: {add: [razred, polarnost]}
  other: {add: [nadnevak, trgovina, tvrtka, prijevod]}

samples:
  - Predstava nije bila dosadna, glumci su izvrsni.
  - Nitko nam tjedan dana nije odgovorio.
  - Apartman nije velik, no iznimno je udoban.
  - Juha nije bila ni topla ni ukusna.
  - Vlak polazi u srijedu.

examples:
  add:
    - Nitko ne [čisti stubište].
    - Nemrem [otvoriti prozor].
    - Nisan [zadovoljan].
    - Nije [jeftino] no vrijedi.
    - Ne [grije] te je bučna.
    - Ne [volim te filmove].
    - Otišao je bez [da je pozdravio goste].
    - Pisac je prestao [trudit se].
    - Redatelju ponestaje [dobrih ideja].
    - Ne [radi već tjedan dana].
    - Bez daljnjega izvrstan izbor.
    - Ne mogu ne pohvaliti kuhara.
    - Dobro je, kaj ne?

topics:
  overall: {name: Opći dojam}
  quality: {name: Kvaliteta}
  usability: {name: Jednostavnost uporabe}
  picture: {name: Zaslon i kamera}
  packaging: {name: Pakiranje}
  ambience: {name: Ugođaj}
