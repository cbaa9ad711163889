format: 1
code: sr
extends: _loans
name: Serbian
languages: [sr, hr, bs]
credits:
  - The first-term, to-punctuation and decay strategies follow Ljaić, Marovac and Avdić, "Processing of Negation in
    Sentiment Analysis for the Serbian Language".
  - fitted.csv was fitted on model-written reviews and on the training part of Cro-FiReDa (Slavic NLP 2023, MIT).
  - Cues, stop words, examples and the model-labelled lexicon were written for negframe.
include: [endings.yaml, words.yaml, negation.yaml, operators.yaml, examples.yaml, sentiment.yaml, topics.yaml,
  aspects.yaml, page.yaml]

text:
  stemmer: serbian
  classla: sr
  legacy_encodings: [cp1250, cp1251]
  # Cyrillic is read as Latin, and đ as dj, which is how it is typed without diacritics.
  letters: {а: a, б: b, в: v, г: g, д: d, ђ: dj, е: e, ж: ž, з: z, и: i, ј: j, к: k, л: l, љ: lj, м: m,
    н: n, њ: nj, о: o, п: p, р: r, с: s, т: t, ћ: ć, у: u, ф: f, х: h, ц: c, ч: č, џ: dž, ш: š, đ: dj}
  abbreviations: [npr, tj, tzv, dr, mr, prof, br, str, ul, sv, gđa, odn, cca, vs]

scopes:
  clause:
    description: From the cue to the end of its clause.
    cues: [particles, negative_verbs, negative_words, fused, without, lacking, absence, without_two_words,
      without_one_word, answers, trailing, replies, denials, dissents, retractions, cancelling]
    not_cues: [look_alikes, idioms, empty_negation, double_negation, flaws]
    stop_at: [punctuation, emoji, nexus, subordinators, new_clause, presupposed]
    pass_over: [same_clause, list_commas]
    skip: [asides]
    rules:
      without: {right: 6, second_cue: restart}
      without_two_words: {right: 2, second_cue: restart}
      without_one_word: {right: 1, second_cue: restart}
      lacking: {second_cue: cancel}
      absence: {right: 4, second_cue: cancel}
      answers: {right: 0}
      trailing: {left: 4}
      replies: {left: 10, right: 0, pass_over: [question_mark, colon, dash]}
      denials: {left: 12, right: 0, left_stop_at: [punctuation, emoji, nexus], skip: [before_denial]}
      dissents: {left: 12, right: 0, left_stop_at: [sentence_end, emoji]}
      retractions: {left: 14, right: 0, left_stop_at: [beliefs]}
      cancelling: {second_cue: cancel}
  full-clause:
    description: The whole clause, subject included.
    cues: [particles, negative_verbs, negative_words, fused, without, lacking, without_two_words,
      without_one_word, answers]
    not_cues: [look_alikes, idioms, empty_negation, flaws]
    left: all
    stop_at: [punctuation, emoji, nexus, new_clause]
    left_stop_at: [punctuation, emoji, nexus, subordinators, new_clause, clause_openers]
    pass_over: [same_clause, list_commas]
    skip: [asides]
    rules:
      without: {left: 0, right: 6, second_cue: nest}
      without_two_words: {left: 0, right: 2, second_cue: nest}
      without_one_word: {left: 0, right: 1, second_cue: nest}
      answers: {left: 0, right: 0}
    examples:
      - "[Konobar] nije [doneo račun], a žurili smo."
      - Čuo sam da [bazen] ne [radi].
      - "[Gosti] nikada ne [čekaju sto koji su rezervisali]."
      - Kafu bez [šećera] pijem ujutru.
  window-4:
    description: Four words, within the clause.
    cues: [particles, negative_verbs, negative_words, fused, without]
    not_cues: [look_alikes]
    right: 4
    stop_at: [punctuation, nexus]
    second_cue: agree  # two negative words make one negation in Serbian
    examples:
      - Nisam [dobio ono što sam] tražio.
      - Nikad ne [kasne] ali su skupi.
  # The paper's three methods. It removes stop words first, so they fill no place.
  first-term:
    description: The first word that is no stop word (the paper's case 1).
    cues: [particles, negative_verbs, negative_words, fused, without]
    not_cues: [look_alikes]
    right: 1
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - Nije mi se [dopala] predstava.
      - Soba nije [čista] topla udobna.
  to-punctuation:
    description: Every word up to the next punctuation mark (the paper's case 2a).
    cues: [particles, negative_verbs, negative_words, fused, without]
    not_cues: [look_alikes]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - Soba nije [čista] i [topla], ali doručak valja.
      - Nije [skupo] ali je [daleko].
  decay:
    description: To the next punctuation mark, 20% weaker with each word (the paper's case 2b).
    cues: [particles, negative_verbs, negative_words, fused, without]
    not_cues: [look_alikes]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    decay: 0.2
    examples:
      - Соба није [чиста топла удобна], али доручак ваља.

presets:
  paper: {scope: decay, stemmer: snowball, features: lexicon, weights: counts, classifier: naive-bayes}

labels: {pozitivno: 1, pozitivan: 1, pozitivna: 1, pozitivni: 1, poz: 1, neutralno: 0, neutralan: 0, neutralna: 0,
  neutralni: 0, mešovito: 0, mješovito: 0, negativno: -1, negativan: -1, negativna: -1, negativni: -1,
  позитивно: 1, позитиван: 1, позитивна: 1, неутрално: 0, неутралан: 0, неутрална: 0,
  негативно: -1, негативан: -1, негативна: -1}

columns:
  text: {add: [tekst, komentar, recenzija, utisak, mišljenje, poruka, sadržaj, rečenica, tvit,
    текст, коментар, рецензија, утисак, мишљење, порука, садржај, реченица, твит]}
  label: {add: [oznaka, polaritet, klasa, ocena, ocjena, zvezdice, ознака, поларитет, сентимент, класа, оцена]}
  stars: {add: [zvezdice, zvezdica, zvjezdice, zvjezdica, звездице, звездица]}
  rating: {add: [ocena, ocjena, оцена, оцјена]}
  other: {add: [broj, datum, vreme, vrijeme, ime, prezime, korisnik, autor, kupac, gost, adresa,
    grad, naslov, naziv, tema, kategorija, proizvod, prodavnica, pitanje, odgovor, prevod, број,
    датум, време, име, презиме, корисник, аутор, купац, гост, адреса, град, наслов, назив, тема,
    категорија, производ, продавница, питање, одговор, превод]}

samples:
  - Predstava nije bila dosadna, glumci su sjajni.
  - Никада више нећу наручити из ове продавнице.
  - Soba nije ni cista ni udobna.
  - Ne samo da je hrana ukusna, nego je i osoblje ljubazno.
  - Paket stiže u ponedeljak.
