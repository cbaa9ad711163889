# What every pack starts from: emoji, the usual labels and column names, and the standard
# strategies. A pack's own strategy of the same name replaces the one here.
format: 1

text: {markup: true, split_hashtags: true, trailing_tags: true}

scopes:
  clause:
    description: To the end of the clause.
  full-clause:
    description: The whole clause, on both sides of the cue.
    left: all
  first-term:
    description: The first word that is no stop word.
    right: 1
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
  window-4:
    description: Four words; a second cue cancels.
    right: 4
    second_cue: cancel
  to-punctuation:
    description: Every word up to the next punctuation mark.
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
  decay:
    description: To the next punctuation mark, 20% weaker with each word.
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    decay: 0.2
  none:
    description: No negation handling.
    cues: []
    not_cues: []

# What tells a mark such as 2/10 from a date or a quantity. A pack adds its own words.
words:
  before_no_mark: [/, date]
  after_no_mark: [/]
  after_mark: [stars, ★, ⭐]
  star_units: [star, stars, ★, ⭐, "|*|"]

sentiment:
  lexicon: [lexicon]
  # A long review of a book or film retells its plot, which is often grim.
  long_negative_weight: 0.8

labels: {positive: 1, pos: 1, neutral: 0, neu: 0, mixed: 0, negative: -1, neg: -1}

columns:
  text: [text, review, comment, body, content, message, tweet, sentence, feedback,
    open-ended response]
  label: [label, polarity, sentiment, class, rating, stars]
  stars: [stars, star]
  rating: [rating, ratings]
  topic: [topic, topics, theme, category, aspect, tema, temas, categoria, aspecto, tópico, sujet,
    catégorie, thema, kategorie, kategorija, onderwerp, argomento, тема, категория, категорија]
  term: [term, terms, word, words, keyword, keywords, término, términos, palabra, palabras, termo,
    palavra, terme, mot, begriff, wort, termin, pojam, reč, riječ, termine, parola, термин, слово,
    synonym, synonyms, sinónimo, sinónimos, synonyme, phrase, phrases]
  concept: [concept, concepts, finding, findings, symptom, symptoms, etiqueta, concepto, hallazgo,
    hallazgos, síntoma, síntomas, code, código, cui]
  other: [id, key, number, date, time, timestamp, created, updated, name, username, user, author,
    reviewer, customer, client, guest, email, phone, address, location, city, country, language,
    url, link, source, title, headline, subject, summary, topic, tags, category, type, status,
    product, item, brand, hotel, restaurant, shop, store, company, question, reply, response,
    answer, owner, manager, staff, agent, description,
    translation, translated, score, negations, contexts, marked, evidence, aspects, findings]
