# Bosnian: what it adds to Serbian, beyond what it shares with Croatian in ../_hr-bs.
format: 1
code: bs
name: Bosnian
languages: [bs, hr, sr]
extends: _hr-bs
page: {locale: bs}

text:
  abbreviations: {add: [ef, hfz]}

words:
  verb: {add: [begeniše]}
  affirming: {add: [vala, vazda, haman, bezbeli]}
  time: {add: [sahat, sahatima, heftu, heftama, hejbet]}
  aside: {add: [vala, bolan, bona, ba, jarane, bogami, fakat]}
  quality: {add: [hajra, fajde, meraka, lezeta, edeba, insafa]}
  trouble: {add: [belaja, zahmeta, mahane, sikiracije]}

cues:
  # Spoken forms: ništa as "ništ", nigdje as "niđe", ne može as "ne mere".
  negative_words: {add: [niđe, ništ, nikolko]}
  fused: {add: [nemere, nemerem, nemereš, nemeremo, nemore, nemoreš, nemoš, nekontam, nejma, nejmam]}
  # "Jok" is the Turkish "no": an answer, or a verdict on what went before.
  answers:
    add:
      - (<start> ma?) jok (<comma>)
  trailing:
    add:
      - (~ma|<start>) jok (<end>)
  replies:
    add:
      - (<question_mark>|<colon>|<dash>) jok (<end>)
      - (<question_mark>|<colon>|<dash>) ma jok (<end>)

not_cues:
  idioms:
    add:
      - nema (tu? zbora|mrdanja)
      - bez (ikakve? šubhe)
      - ne (lezi vraže)
  empty_negation:
    add:
      - (jel|jelde) ne (<end>)

boundaries:
  nexus:
    add:
      - no|ama|jerbo|dočim  # "but", "because", "whereas"
  subordinators:
    add:
      - đe
  same_clause:
    add:
      - ama (baš|nimalo|ništa)

stop_words: {add: [ba, đe]}

sentiment:
  lexicon: [lexicon]
  modifiers:
    intensifiers: {words: {add: [fakat|vala|hejbet|pravo|žešće|debelo]}}
    softeners: {words: {add: [zeru|zericu|zehru|mrvu]}}
  examples:
    positive:
      add:
        - Mašala, ćevapi su pravi merak.
        - Pita je taze i mehka.
        - Sobi nema mahane.
    negative:
      add:
        - Samo belaj s ovim majstorima.
        - Čekali smo sahat vremena.
        - Od ove kreme nema fajde.
    neutral:
      add:
        - Kahvu pijemo poslije akšama.

columns:
  text: {add: [dojam, osvrt, objava]}

samples:
  - Ćevapi nisu bili masni, a somun je taze.
  - Niko nam se cijelu heftu nije javio.
  - Soba nije velika, ali je čista i rahat smo spavali.
  - Kahva nije bila ni topla ni dobra.
  - Autobus za Mostar polazi u srijedu.

examples:
  add:
    - Nemere [se ovo jesti].
    - Niđe nema [parkinga].
    - Nije [jeftino] ama vrijedi.
    - Ne [valja ama baš] ništa.
    - Ne [radi već heftu dana].
    - Bez [belaja] smo ušli.
    - Obećali su doručak, a [doručka] jok.
    - "[Ukusno]? Ma jok."
    - Jok, baš je lijepo.
    - Nema zbora da je najbolji.

topics:
  usability: {name: Jednostavnost upotrebe}
