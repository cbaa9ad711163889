sentiment:
  lexicon: [lexicon]
  far_negated: 0.5
  negative_weight: 1.25
  closing_weight: 1.4
  neutral_band: 0.1
  bare_negation: {particles: -0.6, quantifiers: -0.5, without: -0.4, closing: -1.2, fronted: -0.6, lacking: -1}
  modifiers:
    intensifiers:
      words:
        - muito|muita|muitos|muitas|mt|mto|mta|tão|super|hiper|mega|bastante|bué|tanta|tantos|tantas
        - extremamente|totalmente|completamente|absolutamente|realmente|simplesmente|altamente|incrivelmente
        - absurdamente|terrivelmente|profundamente|verdadeiramente|baita|tremendo|tremenda
      after: 1.4
      negated: 0.8
    either_side:
      words: [demais, imenso, tanto, pra caramba, de verdade, total]
      after: 1.3
      before: 1.4
    softeners:
      words: [um pouco, um pouquinho, um bocado, um tanto, meio, ligeiramente, levemente, relativamente]
      after: 0.7
    scarcity:
      words: [pouco, pouca, poucos, poucas, raramente, dificilmente]
      after: -0.8
      on_negative: -0.4
      gap: 0
      alone: -0.4
    less:
      words: [menos]
      after: -0.5
      gap: 0
    # To solve something bad is good.
    remedies:
      words:
        - resolver/v|solucionar/v|corrigir/v|reduzir/v|combater/v|aliviar/v
      on_negative: -0.6
      after: 1.1
      negated: -2
      gap: 2
    excess:
      words: [demasiado, demasiada, excessivamente, exageradamente]
      after: -0.6
      on_negative: 1.3
      negated: 0.7
      alone: -1
    contrast:
      words: [mas, porém, contudo, todavia, no entanto, só que]
      reach: sentence
      before: 0.5
      after: 1.4
    concession:
      words: [apesar, embora, ainda que, mesmo que, mesmo com]
      reach: clause
      after: 0.4
    wishes:
      words:
        - tomara|oxalá|deveria|deveriam|devia|seria|teria|supostamente
        - espero que
        - vendido/adj|anunciado/adj como
        - prometia|prometiam|prometeram
        - pensei|achei|pensava|achava|imaginei que (fosse|seria|ia|era)
        - quem me? dera
        - se (fosse|fossem|tivesse|tivessem|quer|quiser|procura)
      reach: clause
      after: 0.3
    questions:
      words: [<question_mark>]
      reach: clause
      before: 0.7
  examples:
    positive:
      - O hotel é ótimo e os funcionários são muito atenciosos.
      - Não tive nenhum problema com a entrega.
      - O quarto é pequeno, mas muito aconchegante.
      - Apesar da demora, a comida estava deliciosa.
      - A estadia não podia ter sido melhor.
      - Não me arrependo da compra.
      - Resolveram o problema no mesmo dia.
    negative:
      - Gostei não.
      - A cama não era nada confortável.
      - O garçom foi pouco simpático.
      - O lugar é bonito, mas a comida veio fria.
      - O carregador parou de funcionar em uma semana.
      - Faltou tempero.
      - Não resolveram o problema.
      - Não vale a pena.
    neutral:
      - O pacote tem três peças.
      - Gostaria de saber o horário.
