# How an opinion finds what it is about. The topics are in topics.yaml.
aspects:
  no_complaint: [nada de especial, nada especial, nada demais, nada de mais]
  words:
    noun_leads: [
      o, a, os, as, um, uma, uns, umas, este, esta, estes, estas, esse, essa, esses, essas, aquele, aquela, meu,
      minha, meus, minhas, nosso, nossa, nossos, nossas, seu, sua, seus, suas
    ]
    # A preposition with its article: "gostei da piscina".
    fused_leads: [do, da, dos, das, deste, desta, desse, dessa]
    list_closers: [e, nem, ou, "&", assim como, bem como]
    turns: [mas, porém, contudo, todavia, entretanto, embora, apesar, enquanto, porque, pq, pois, quando, exceto, só que]
    noun_joiners: [de, do, da, dos, das]
    place_words: [
      em, no, na, nos, nas, num, numa, ao, aos, à, às, para, pra, pro, por, pelo, pela, com, até, após, durante, como,
      desde, neste, nesta, nesse, nessa
    ]
    linking_verbs: [
      ser/v, estar/v, ficar/v, parecer/v, vir/v, chegar/v, continuar/v, andar/v, sair/v, tem, têm, tinha, tinham,
      possui, faz, fazia, fazem, dá, deu, (<word>) e (muito|super|bem|mt|meio|tão)
    ]
    # Portuguese drops the pronoun, so a sentence that carries on a subject opens with its verb.
    same_subject:
      - ele|ela|eles|elas
      - (<start> não|também?) é|são|era|eram|estava|estavam|está|estão|veio|vieram|vinha|parecia
    writers: [
      eu, nós, estou, estamos, fiquei, ficamos, ficámos, fui, fomos, sou, tive, tivemos, tenho, você, vc, vocês, tudo
    ]
    opinion_preps: [de, com, pelo, pela, pelos, pelas, no, na, é, foi, são, foram, mesmo, todos, todas, também]
    # Verbs, participles and nouns whose object is what they judge.
    judging_verbs: [
      gostar/v, adorar/v, amar/v, curtir/v, odiar/v, detestar/v, recomendar/v, indicar/v, aconselhar/v, aprovar/v,
      elogiar/v, evitar/v, fugir/v, reclamar/v, arrepender/v, decepcionar/v, desiludir/v, surpreender/v, pecar/v,
      satisfeito/adj, insatisfeito/adj, feliz/adj, contente/adj, encantado/adj, apaixonado/adj, impressionado/adj,
      chateado/adj, parabéns, destaque, problema/n, defeito/n, falha/n, erro/n, atraso/n, demora, rapidez, agilidade,
      porcaria, lixo, droga, delícia, maravilha, show, faltar/v, melhorar/v
    ]
    # Before a noun these describe it, unless their gender differs: "produto ótimo entrega rápida".
    leading_adjectives:
      - ótimo|bom|péssimo|belo|lindo|mau (~entrega|qualidade|imagem|bateria|câmera|tela|comida|embalagem|localização)
      - ótima|boa|péssima|bela|linda|má (~produto|preço|atendimento|serviço|ambiente|som|acabamento|material)
      - ótimos|ótimas|bons|boas|péssimos|péssimas|belos|belas|lindos|lindas|melhor|melhores|pior|piores
      - (<start>|<comma>|e|um|uma|com|de|tem) excelente/adj|maravilhoso/adj|delicioso/adj|incrível|fácil|difícil|baixo/adj|alto/adj|longo/adj|grande/adj
    # What is said of the writer, or of the purchase as a whole.
    whole_verdicts:
      - recomendo|recomendamos|recomendaria|indico|adorei|amei|gostei|adoramos|gostamos|odiei|detestei (muito|demais|bastante? <end>)
      - recomendo|recomendamos|indico (a|para|pra todos|todas|quem|ninguém)
      - recomendo|recomendamos|indico (aos|para|pra|pros)
      - voltarei|voltaremos|voltaria|voltaríamos|obrigado|obrigada
      - nunca mais
      - não ter/v como avaliar
    # After a comma these speak of the parcel, not of the last noun.
    arrivals:
      - (<comma>|e) chegou|chegaram (bem|muito|super? antes|no|dentro|rápido|em)
      - (<comma>|e veio|vem|chegou? muito|super?) bem embalado/adj
      - (<comma>|e veio|vem|chegou? muito|super? bem) embalado/adj
      - (<comma>|e) demorou
    headings: [ponto/n forte/adj|fraco/adj|alto/adj|positivo/adj|negativo/adj, vantagem/n, desvantagem/n, destaque/n]
    no_nouns: [
      -mente, -ando, -endo, -indo, -aram, -eram, -iram, -ava, -avam, -amos, -emos, -imos, -ei, -ou, -iu, -ado, -ados,
      -ido, -idos, -ável, -ível, -oso, -osa, não, n, sim, nunca, sempre, ainda, também, tb, tbm, só, apenas, somente,
      bem, mal, menos, quase, até, então, assim, aqui, ali, lá, aí, agora, hoje, ontem, antes, depois, logo, cedo, tarde,
      noite, manhã, dia/n, semana/n, mês, meses, ano/n, hora/n, minuto/n, vez/n, tempo, momento, início, final, fim, tudo,
      todo/adj, nada, algo, alguém, algum/adj, alguma, algumas, cada, qualquer, outro/adj, mesmo/adj, próprio/adj,
      vários, várias, demais, coisa/n, parte/n, ponto/n, lado, tipo, forma, modo, jeito, caso, fato, facto, motivo,
      questão, relação, verdade, geral, resto, pena, vida, mundo, gente, pessoa/n, cliente/n, família, filho/n, filha/n,
      marido, esposa, mulher, mãe, pai, neto/n, neta/n, amigo/n, amiga/n, criança/n, presente, opção/n, escolha, ideia,
      expectativa/n, necessidade/n, opinião, avaliação, nota, estrela/n, uso, primeiro/adj, segundo/adj, último/adj,
      único/adj, novo/adj, dois, duas, três, quatro, cinco, reais, euros, qual, quem, onde, como, quanto, q, si, mim, dele,
      dela, nele, nela, disso, nisso, sobre, entre, sem, após, além, dentro, fora, pelos, pelas, num, numa, neste, nesta,
      nesse, nessa, você, vc, vcs, etc, dum, duma, conforme, devido, principal, inclusive, aliás, enfim,
      princípio, termos, cima, trabalho, cachorro/n, gato/n, bebê/n, namorado/adj, irmão, irmã, sobrinho/adj
    ]
    plain_verbs: [
      ser/v, estar/v, ter/v, haver/v, ir/v, vir/v, ver/v, dar/v, poder/v, querer/v, saber/v, dizer/v, fazer/v, ficar/v,
      parecer/v, achar/v, chegar/v, comprar/v, receber/v, usar/v, utilizar/v, pedir/v, comer/v, beber/v, provar/v,
      deixar/v, passar/v, levar/v, trazer/v, colocar/v, tirar/v, pegar/v, precisar/v, esperar/v, conseguir/v, dever/v,
      funcionar/v, atender/v, servir/v, cumprir/v, possuir/v, oferecer/v, apresentar/v, vender/v, pagar/v, custar/v,
      durar/v, ligar/v, abrir/v, entrar/v, sair/v, voltar/v, começar/v, continuar/v, acabar/v, falar/v, mandar/v,
      enviar/v, trocar/v, testar/v, montar/v, instalar/v, lavar/v, limpar/v, tentar/v, sentir/v, manter/v, tornar/v,
      valer/v, responder/v, carregar/v, rodar/v, travar/v, mostrar/v, ajudar/v, demorar/v,
      acompanhar/v, cortar/v, secar/v, encontrar/v, conhecer/v, adquirir/v, avaliar/v, ler, li, entregue, feito/adj
    ]
    chilled: [
      cerveja/n, chope/n, chopp/n, imperial/n, suco/n, sumo/n, refrigerante/n, refri, bebida/n, vinho/n, caipirinha/n,
      sangria, sorvete/n, açaí, ar-condicionado, frigobar
    ]
    hot_drinks: [café/n, cafezinho/n, chá/n, cappuccino/n, expresso/n, galão]
    lasting: [bateria/n, autonomia, garantia/n, cabo/n, fio/n, alcance, durabilidade]
    amounts: [porção/n, dose/n, variedade, cardápio/n, ementa/n, menu/n, memória, armazenamento, capacidade, desconto/n]
    waits: [espera, fila/n, prazo/n]
    likewise: [principalmente, especialmente, sobretudo, em especial, assim como, <word> (também|idem não? <end>)]
    excepts:
      - exceto|excepto|tirando
      - com|à exceção de|do|da|dos|das
      - (tudo ... <comma>?) menos (o|a|os|as)
      - (<comma>) ao contrário (do|da|dos|das ~outro|outra|outros|outras|que|meu|minha|anterior)
      - (não se? posso|podemos|pode dizer o) mesmo (do|da|dos|das)
      # With its predicate left out: "o atendimento nem tanto".
      - <word> (<comma>? já? nem tanto <end>)
      - (<comma>|mas|já o|a|os|as) <word> (não muito|tanto? <end>)
    all_else: [tudo, o resto]
    pros:
      - (~e) prós|vantagens (<colon>)
      - (<start>) prós|pró|vantagens|positivo|positivos (<colon>|<dash>|<line_break>)
      - (<start>) pontos positivos|fortes (<colon>|<dash>|<line_break>)
    cons:
      - (~e) contras|desvantagens (<colon>)
      - (<start>) contras|contra|desvantagens|negativo|negativos (<colon>|<dash>|<line_break>)
      - (<start>) pontos negativos|fracos (<colon>|<dash>|<line_break>)
      - único|única problema|defeito|porém|senão|ressalva|reclamação é|foi|são (o|a|os|as)
  determiners: [noun_leads, fused_leads]
  coordinators: [list_closers]
  clause_breaks: [turns]
  joiners: [noun_joiners]
  echoes: [likewise]
  exceptions: [excepts]
  wholes: [all_else]
  praise_headings: [pros]
  complaint_headings: [cons]
  not_targets: [no_nouns, plain_verbs]
  min_weight: 0.6
  head: first
  noun_class: n

  links:
    verdict: {side: none, opinions: [whole_verdicts, arrivals]}
    # "ótimo atendimento"
    noun_after: {side: right, opinions: [leading_adjectives], over: [], within: 0, lists: false}
    # "gostei da piscina", "satisfeito com o som"
    object: {side: right, opinions: [judging_verbs], over: [noun_leads, fused_leads, opinion_preps], targets: introduced}
    # "Ponto forte: a localização"
    heading: {side: right, needs: [colon], over: [noun_leads], within: 1, stop_at: [sentence_end], not_before: [linking_verbs], opinions: [headings]}
    # "cama confortável"
    noun: {side: left, over: [], within: 0, not_after: [place_words]}
    unlisted_noun_after: {side: right, opinions: [leading_adjectives], over: [], within: 0, targets: any, lists: false}
    # "o redário é uma delícia"
    close_subject: {side: left, needs: [linking_verbs], over: [noun_leads], targets: introduced, not_after: [place_words]}
    unlisted_noun: {side: left, over: [], within: 0, targets: any, not_after: [place_words, linking_verbs]}
    # "a sopa que pedimos no almoço estava fria"
    subject: {side: left, needs: [linking_verbs], within: 9, stop_at: [sentence_end, comma, semicolon, turns, writers], not_after: [place_words]}
    unlisted_subject: {side: left, needs: [linking_verbs], within: 2, stop_at: [punctuation, turns, writers], targets: introduced, not_after: [place_words]}
    # "muito boa a comida"
    subject_after: {side: right, over: [noun_leads], within: 1, not_before: [linking_verbs]}
    # "um quarto com vista linda"
    any_noun: {side: left, over: [], within: 0}
    near_left: {side: left, within: 5, stop_at: [punctuation, turns, writers], not_after: [place_words]}
    near_right: {side: right, within: 3, stop_at: [punctuation, turns, list_closers], not_before: [linking_verbs]}
    # "o quarto era amplo, claro e silencioso"
    further_predicate: {side: left, within: 6, stop_at: [sentence_end, writers], targets: judged, lists: false}
    any_left: {side: left, within: 8, stop_at: [sentence_end, writers], not_after: [place_words], lists: false}
    # "Pedimos o pato. Estava seco."
    last_subject: {side: left, needs: [same_subject], within: 6, stop_at: [writers], not_after: [place_words], lists: false}
    # "O atendimento? Péssimo."
    asked_about: {side: left, opinions: [word], needs: [question_mark], over: [], stop_at: [], within: 0, lists: false}

  senses:
    cold: {words: [frio/adj, gelado/adj], weights: {hot_drinks: -1.5, chilled: 1.5, food: -1.5, room: -1.5, service: -1.5, facilities: -1.2}}
    lukewarm: {words: [morno/adj], weights: {drinks: -1.5, food: -1.2}}
    hot: {words: [quente/adj], weights: {hot_drinks: 1, chilled: -1.5, food: 1, battery: -1.5, ambience: -1.2, performance: -1.5}}
    long: {words: [longo/adj, comprido/adj], weights: {lasting: 1.5, service: -1.5, delivery: -1.5}}
    short: {words: [curto/adj], weights: {lasting: -1.5, amounts: -1, waits: 1, delivery: 1}}
    high: {words: [alto/adj, elevado/adj], weights: {lasting: 1.5, price: -1.5, quality: 1.5, performance: 1.5, picture: 1.5, sound: 1, ambience: -1.2}}
    low: {words: [baixo/adj], weights: {price: 1.5, quality: -1.5, performance: -1.5, sound: -1.2, picture: -1.2, battery: -1.2}}
    big: {words: [grande/adj, enorme/adj, gigante/adj, amplo/adj], weights: {waits: -1.5, amounts: 1.5, room: 1.5, food: 1, picture: 1, facilities: 1, ambience: 1}}
    small: {words: [pequeno/adj, reduzido/adj], weights: {waits: 1, amounts: -1.5, room: -1.2, food: -1.2, picture: -1, facilities: -1, size: -1, ambience: -0.8, price: 1}}
    thin: {words: [fino/adj], weights: {room: -1.2, quality: -1.2, design: 1}}
    hard: {words: [duro|duros|duras, (é|era|estava|muito|meio|bem|cama|carne|massa) dura], weights: {food: -1.5, room: -1.5, usability: -1.2}}
    salty: {words: [salgado/adj], weights: {price: -1.5, food: -1.2}}
    well_placed:
      about: location
      words:
        - (fica|é|está|muito|bem|hotel) perto|pertinho do|da|de <capitalised>|estação|comércio|restaurantes
        - (fica|é|está|hotel) em frente ao|à|da|do <capitalised>|praia|mar|estação|metrô|metro
      weights: {location: 1.2}
    badly_placed:
      about: location
      words:
        - (é) preciso|necessário ter? carro
        - precisa de carro
      weights: {location: -1.3}
    sleepless: {about: room, words: ["levem|leve|levar tampões|protetores (de|para|auriculares)"], weights: {room: -1.3}}
    helped: {about: service, words: ["guardaram as? nossas|minhas? malas|bagagens"], weights: {service: 1.3}}

  examples:
    - Tirando a piscina, tudo perfeito. => facilities- piscina, overall+
    - "O atendimento? Péssimo. => service- atendimento"
    - "Prós: localização, funcionários. Contras: piscina e wifi. => location+ localização, service+ funcionários, facilities- piscina, facilities- wifi"
    - "O único defeito é a bateria. => battery- bateria"
    - A comida não estava ruim, mas o serviço não foi rápido. => food+ comida, service- serviço
    - Funcionários simpáticos e quarto sujo. => service+ Funcionários, cleanliness- quarto
    - O vinho é ótimo, a sobremesa nem tanto. => drinks+ vinho, food- sobremesa
    - O quarto é bonito, mas a piscina não. => room+ quarto, facilities- piscina
    - O garçom foi educado, ao contrário do gerente. => service+ garçom, service- gerente
    - O vinho é ótimo e a sobremesa também. => drinks+ vinho, food+ sobremesa
    - Adoramos a piscina, o ginásio e a sauna. => facilities+ piscina, facilities+ ginásio, facilities+ sauna
    - O peixe e a sobremesa estavam excelentes. => food+ peixe, food+ sobremesa
    - Não gostei do molho nem do arroz. => food- molho, food- arroz
    - Pedimos o pato. Estava horrível. => food- pato
    - Muito boa a feijoada. => food+ feijoada
    - Ótimo atendimento, péssima localização. => service+ atendimento, location- localização
    - Produto ótimo entrega rápida => overall+ Produto, delivery+ entrega
    - O bolo de cenoura é delicioso. => food+ bolo de cenoura
    - Caro demais. => price-
    - Voltaremos! => overall+
    - Sopa fria e cerveja gelada. => food- Sopa, drinks+ cerveja
    - O café estava frio. => drinks- café
    - O café da manhã é ótimo. => food+ café da manhã
    - Preço baixo e qualidade baixa. => price+ Preço, quality- qualidade
    - Fila enorme, mas porções enormes. => service- Fila, food+ porções
    - Música alta. => ambience- Música
    - A autonomia é longa. => battery+ autonomia
    - O ecrã é excelente e o som é fraco. => picture+ ecrã, sound- som
    - A casa de banho era apertada. => room- casa de banho
    - O trampolim é péssimo. => - trampolim
    - Entrega demorada, embalagem frágil. => delivery- Entrega, packaging- embalagem
    - Ainda não recebi. => delivery-
    - O aplicativo é inútil. => app- aplicativo
    - Fácil de usar. => usability+
    - Estou satisfeita com o desempenho. => performance+ desempenho
    - Design lindo e tamanho ideal. => design+ Design, size+ tamanho
    - O estacionamento é bom? =>
    - Tecido macio, demorou para chegar. => quality+ Tecido, delivery-
    - A tela risca com facilidade. => picture- tela
    - A escova giratória é boa. => + escova
    - "Ponto fraco: a bateria. => battery- bateria"
    - O áudio é limpo. => sound+ áudio
    - Pedimos dois cafés. =>
    - O hotel fica muito perto do Rossio. => location+ hotel
    - A piscina estava limpa. => cleanliness+ piscina
    - O bar do hotel é ótimo. => facilities+ bar do hotel
