sentiment:
  lexicon: [lexicon]
  far_negated: 0.5
  negative_weight: 1.25
  closing_weight: 1.4
  min_opinion: 0.75
  min_balance: 0.1
  neutral_band: 0.02
  bare_negation: {particles: -0.45, quantifiers: -0.4, without: -0.3, closing: -0.45, fronted: -0.45, lacking: -1,
    reversals: -0.45}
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
      words:
        - mas|porém|contudo|todavia|entretanto
        - no entanto
        - só que
        - (<comma>) mais (não|o|a|veio|infelizmente|quando|ainda|até|é|tem|achei|acho|gostei|estava|eles|essa|esse|na)
        - (bom|boa|bonito|bonita|lindo|linda|ótimo|ótima|legal|produto|gostei|bem) mais (não|veio|infelizmente|achei|acho|poderia|podia|deveria|falta|faltou|demorou|o|a|é)
      reach: sentence
      before: 0.5
      after: 1.4
    # What is denied after `mas` is the point of the sentence.
    denied:
      words:
        - mas|porém|contudo infelizmente? não (é|era|foi|são|eram|foram|está|estava|ficou bem? assim|nada? <end>)
        - só que não (<end>)
        - mas|porém não (<end>)
        - mas|porém <now> (já? não é? mais? <end>)
      reach: sentence
      before: 1.2
    concession:
      words: [apesar, embora, ainda que, mesmo que, mesmo com]
      reach: clause
      after: 0.4
    # A stated verdict outweighs a side issue.
    side_issues:
      words:
        - único/adj (problema/n|defeito/n|senão|porém|contra|detalhe|inconveniente|ressalva|crítica|queixa|reclamação|coisa|ponto/n|falha|desvantagem|pena|observação|lado|aspecto|aspeto|parte|vantagem|qualidade)
        - (<start>|mas) só|apenas (achei|acho|não|faltou|falta|lamento|peca|pecou|poderia|podia|deixa|deixou|senti|tive|a|o|as|os|um|uma|é|demorou|fica|tem)
        - (<word>) apenas|só (achei|senti|lamento|peca|pecou)
        - achei só|apenas
        - (pena só|apenas|somente) que|o|a|os|as|pelo|pela
        - (de|como ponto?) negativo (só|apenas|<comma>|<colon>)
        - pequeno/adj (detalhe|ressalva|senão|porém|defeito|problema|atraso)
      reach: sentence
      after: 0.3
    # A lone merit leaves a bad verdict as it is.
    lone_merits:
      words:
        - (<start>|mas) de bom|positivo (mesmo? só|apenas|somente)
      reach: sentence
      after: 0.25
    exceptions:
      words: [tirando, exceto, excepto, com exceção, à exceção, a não ser]
      reach: clause
      after: 0.4
    summaries:
      words:
        - fora|tirando isso
        - de|no resto
        - quanto ao resto
        - do mais
        - no mais|geral|restante
        - de modo|forma|maneira geral
        - mesmo|ainda assim
        - apesar disso
        - apesar de tudo
        - resumindo
        - em resumo|suma
      reach: sentence
      before: 0.5
      after: 1.4
    nowadays:
      words:
        - (<comma>|mas|e|porém) <now> (~<end>|vou|nada|não|nem|já|em)
        - (<comma>|mas|e|porém) <now> (em? dia? já? não|nem ~<end>|é|são|está|estão|o|mais|tanto)
        - (<comma>|mas|e|porém) <now> (em? dia? já? não|nem é|são|está|estão mais? ~<end>|mais|assim|tanto)
        - (<comma>|mas|e|porém) <now> (já ~não|nem)
        - (<comma>|mas|e|porém) hoje em dia (~não|nem|já)
        - (era|eram|estava ... <comma>) melhorou|melhoraram|piorou|pioraram
      reach: sentence
      before: 0.25
  names:
    by_capital: true
    after: [o, a, no, na, do, da, de, em, ao, com, marca]
    not_after: [
      é, e, era, foi, são, está, estava, estou, ficou, fiquei, achei, muito, mt, mto, super, tão, bem, bastante, mais, mas,
      não, nada, simplesmente, realmente, totalmente, extremamente, que, um, uma, tudo, eu, produto, produtos, aparelho,
      celular, livro, entrega, atendimento, serviço, qualidade, preço, compra, comida, prazo, veio, chegou, recomendo,
      bom, boa, ótimo, ótima, excelente, péssimo]
    known: [
      Dores, Graça, Graças, Glória, Vitória, Esperança, Socorro, Piedade, Prazeres, Felicidade, Celeste, Clara, Diva,
      Franco, Leal, Nobre, Valente, Severo, Amado, Barata, Paz, Paixão, Fiel, Amparo, Serena, Plácido, Modesto]
  examples:
    positive:
      - O hotel é ótimo e os funcionários são muito atenciosos.
      - Não tive nenhum problema com a entrega.
      - O quarto é pequeno, mas muito aconchegante.
      - Apesar da demora, a comida estava deliciosa.
      - A estadia não podia ter sido melhor.
      - Não me arrependo da compra.
      - Resolveram o problema no mesmo dia.
      - A encomenda chegou sem nenhum arranhão.
      - Até hoje não tive do que me queixar.
      - O tecido é de qualidade.
      - Tudo dentro das minhas expectativas.
      - Bela pousada, pena só o chuveiro fraco.
    negative:
      - Gostei não.
      - A cama não era nada confortável.
      - O garçom foi pouco simpático.
      - O lugar é bonito, mas a comida veio fria.
      - O carregador parou de funcionar em uma semana.
      - Faltou tempero.
      - Não resolveram o problema.
      - Não vale a pena.
      - Seria bom se o cabo fosse maior.
      - Se fosse limpo, eu recomendaria.
      - Rodava perfeitamente até a atualização.
      - Pedi três e veio um.
      - A tampa solta com muita facilidade.
      - Nem gastem dinheiro com isso.
      - O consumo é bem acima do esperado.
      - Era gostoso, agora não é mais.
      - Ela adorou, eu não.
    neutral:
      - O pacote tem três peças.
      - Gostaria de saber o horário.
      - O sofá é confortável?
      - N/A
      - O prazo estimado é de cinco dias úteis.
      - Foi uma viagem de trabalho.
      - Escrevo a respeito da cômoda amarela.
      - Antes era sujo, agora não.
