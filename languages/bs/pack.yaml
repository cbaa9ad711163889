# Bosnian shares its grammar of negation with Serbian, so this pack holds only what differs.
format: 1
code: bs
name: Bosnian
extends: sr
credits:
  add:
    - Extends the Serbian pack. Its own cues, examples and model-labelled lexicon were written for negframe.

text:
  classla: hr  # classla has no Bosnian; its Croatian models know the ijekavian forms
  abbreviations: {add: [ef, hfz, gosp, sl]}

words:
  verb: {add: [trebam, trebaju, kuha, kuhaju, funkcionira, šteka, begeniše]}
  affirming: {add: [fakat, vala, zbilja, također, vazda, haman, bezbeli]}
  time: {add: [sahat, sahatima, heftu, heftama, hejbet]}
  aside: {add: [vala, bolan, bona, ba, jarane, bogami, fakat]}
  quality: {add: [okusa, hajra, fajde, meraka, lezeta, edeba, insafa]}
  trouble: {add: [belaja, zahmeta, frke, mahane, sikiracije]}

cues:
  # Spoken forms: ništa as "ništ", nigdje as "niđe", ne može as "ne mere".
  negative_words: {add: [niđe, ništ, nikolko, nijedanput]}
  fused: {add: [nemere, nemerem, nemereš, nemeremo, nemore, nemoreš, nemoš, nekontam, nejma, nejmam, nefunkcionira]}
  lacking:
    add:
      - prestati/v|prestajati/v|odbiti/v|odbijati/v (<clitic>* -at|-it|-jet|ići|doći|izaći)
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
      - budući da
      - s obzirom
  subordinators:
    add:
      - đe
  same_clause:
    add:
      - ama (baš|nimalo|ništa)

stop_words: {add: [ba, đe, no, također, njezin/decl]}

sentiment:
  lexicon: [lexicon]
  modifiers:
    intensifiers: {words: {add: [fakat|vala|hejbet|pravo|žešće|debelo]}}
    softeners: {words: {add: [zeru|zericu|zehru|mrvu]}}
    contrast:
      words:
        add:
          - (<start>) no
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

labels: {miješano: 0}

columns:
  text: {add: [dojam, osvrt, objava]}
  label: {add: [zvjezdice]}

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
