# Croatian shares its grammar of negation with Serbian, so this pack holds only what differs.
format: 1
code: hr
name: Croatian
extends: sr
credits:
  add:
    - Extends the Serbian pack. Its own cues, examples and model-labelled lexicon were written for negframe.

text:
  classla: hr
  legacy_encodings: [cp1250]
  abbreviations: {add: [gosp, sl, dipl, ing]}

words:
  # The Dalmatian "nisan" and "nimam"
  not_be: {add: [nisan]}
  not_have: {add: [nimam, niman, nimaš, nima, nimamo, nimate, nimaju]}
  preposition: {add: [tijekom, unutar, glede]}
  verb: {add: [rabim, trebam, trebaju, stane, paše, šteka, funkcionira, reagira, kuha, kuhaju]}
  affirming: {add: [doista, uistinu, iznimno, posve, zbilja, fakat, općenito, također, osobito]}
  time: {add: [tjedan, tjedna, tjednima, uru, dulje]}
  aside: {add: [dapače, dakako, uostalom, pak]}
  experienced: {add: [kušao, kušala, kušali, susreo, susrela, odsjeo, odsjela, odsjeli]}
  quality: {add: [okusa, ručnika, glazbe, dizala, jamstva, uputa, kemije, ugođaja, fabule]}
  trouble: {add: [pogreške, frke, gnjavaže, zadrške, krzmanja]}

cues:
  # With the Kajkavian nikaj and nigdar, and the clipped niš.
  negative_words: {add: [nikoji/decl, nijedanput, nikaj, nigdar, nigdi, niš]}
  fused: {add: [nemrem, nemreš, nemre, nemremo, nemrete, nemreju, nebum, nebumo, nekužim, nepaše, nefunkcionira,
    nepreporučam, nesvida]}
  lacking:
    add:
      - ponestaje|ponestajalo|ponestalo|ponestane
      - prestati/v|prestajati/v|odbiti/v|odbijati/v (<clitic>* -at|-it|-jet|ići|doći|izaći)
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
      - budući da
      - s obzirom
      - zato kaj
  subordinators:
    add:
      - kaj (<clitic>)
  new_clause:
    add:
      # "Te" is "and" before a clitic or a verb, and otherwise "those" or "you".
      - (~<negated_verb>|da|<clitic>) te (<auxiliary>|se|<verb>|<affirming>)

stop_words: {add: [tko, netko, no, tijekom, njezin/decl, kaj, pak, također, glede]}

sentiment:
  lexicon: [lexicon]
  modifiers:
    intensifiers: {words: {add: [posve|fakat|nadasve|silno|debelo|ful]}}
    softeners: {words: {add: [ponešto|mrvu|zeru|djelomice|mjestimice|katkad|katkada]}}
    excess: {words: {add: [odveć|prekoviše]}}
    contrast:
      words:
        add:
          - (<start>) no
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

labels: {miješano: 0, povoljno: 1, nepovoljno: -1}

columns:
  text: {add: [osvrt, dojam, dojmovi, objava, kritika]}
  label: {add: [zvjezdice, razred, polarnost]}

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
