format: 1
code: pt
extends: _loans
name: Portuguese
credits:
  - Rules and examples were written for negframe. The lexicon's weights are model-labelled.
include: [aspects.yaml, endings.yaml, operators.yaml, sentiment.yaml, topics.yaml, page.yaml]

text:
  stemmer: portuguese
  accented_endings:
    [ção, ções, ável, ível, áveis, íveis, guém, ência, ências, ância,
     ávamos, aríamos, eríamos, iríamos, arão, erão]
  legacy_encodings: [cp1252]
  abbreviations: [sr, sra, srta, dr, dra, prof, av, pág, aprox, ex, tel, apto, ltda, vs, nº]

cues:
  particles:
    - não|naum|nem|nunca|jamais|tampouco
    # Chat spellings; `num` is also "em um", so it counts only before a verb.
    - n|ñ (~<number>|<end>)
    - num (ser/v|estar/v|ter/v|ir/v|dar/v|sei|quero|gosto|gostei|presta|vale|funciona|aguento|consigo)
  quantifiers: [nada, ninguém, ngm, nenhum, nenhuma, nenhuns, nenhumas]
  without: [sem]
  # In Brazil the particle may follow what it negates: "Gostei não."
  closing:
    - (~<start>|que|ou|se) não|naum (<end>)
  # A fronted word is negated by what follows it: "Bom não é."
  fronted:
    - (<start>|mas|porém <word> ele|ela|eles|elas?) não (é|era|foi|são|está|estava|ficou <end>)
    - (<start>|mas|porém <word> é que) não (é|era|foi|são|está|estava <end>)
    - (<start>|mas de <word>) não (tem|tinha|têm|teve|há nada)
    - (<start>|mas|porém ~o|a|de|em|para|pra|com|por|quase|mas|e|ainda <comma>|<colon>?) nenhum|nenhuma (<end>)
  # "Pensei que fosse bom, mas não é" denies what was expected or claimed.
  denials:
    - (mas|porém|contudo|e infelizmente?) não (o? é|era|foi|são|eram|foram|está|estava|estavam|ficou|fui|aconteceu|rolou bem? assim|nada? <end>)
    - (~é que infelizmente?) não (o? é|era|foi|são|eram|foram|está|estava|estavam|ficou|fui|aconteceu|rolou bem? assim|nada? <end>)
    - (mas|porém|contudo) não (<end>)
    - (só que) não (<end>)
    - (mas|porém que?) nada (disso? <end>)
    - (mas|e|<comma> estava|estavam|estávamos) enganado/adj|errado/adj (<end>)
    - (mas|<comma>) me|nos enganei|enganamos (<end>)
  # "Era bom, agora não é mais" or "eu não" denies the clause before it.
  reversals:
    - (<start>|mas|e|porém|que <now> em? dia? já|infelizmente?) não|nem (o? é|são|está|estão? mais|tanto? assim? <end>)
    - (<start>|mas|e|porém|que este|esse|desta|dessa ano|vez já?) não|nem (foi|estava? tanto? <end>)
    - (<comma>|<full_stop>|mas|e já) não (o? é|são|está|estão mais? <end>)
    - (<comma>|<full_stop>|mas) não (é|são|está|estão? mais <end>)
    - (<comma>|mas|já eu|nós) não|nem (tanto? <end>)
    - (<comma>|mas a|para|pra mim|nós) não|nem (tanto? <end>)
  # "É bom? Não."
  answers:
    - (<question_mark> claro|óbvio|acho|infelizmente|definitivamente? que?) não|nunca|jamais (mesmo? <end>)
    - (<question_mark>) nem (um pouco|pouquinho)
    - (<question_mark>) nem (pensar|de|por longe|isso? <end>)
    - (<question_mark> de jeito|forma|modo|maneira) nenhum|nenhuma|alguma|algum
    - (<question_mark> que?) nada|nenhum|nenhuma (<end>)
    - (<question_mark>) não|nem (muito|tanto|exatamente <end>)
  # Words that negate by their meaning.
  lacking:
    - falta|ausência de
    - (<start>|mas|só|lhe|porém) falta (~de|pouco|<number>|<end>)
    - faltou|faltam|faltava|faltavam|faltaram
    - carecer/v|desprovido/adj de
    - longe de (ser|estar|valer)
    - (deixar/v|parar/v) de (funcionar|carregar|ligar|abrir|responder|gostar|valer|ser)
    - impossível|incapaz|incapazes
    - zero (~<end>|<number>|de|a|e|km|estrela/n|açúcar)
  doubts:
    - duvido|duvidamos muito? que

not_cues:
  idioms:
    - não (só|somente|apenas|obstante)
    - não (é|era|foi|são só|somente|apenas)
    - não (ver/v a hora)
    - não (haver/v|ter/v|resta|restam dúvida|dúvidas)
    - não (é à toa)
    - não (me? canso de)
    - sem (dúvida|dúvidas|contar|falar|igual|parar)
    - sem (sombra de dúvida|dúvidas)
    - (dúvida|dúvidas) nenhuma
    - (<start> de) nada (<end>)
    - (do) nada
    - (<start>) nada|nenhum|nenhuma (tudo|está|estava|foi tudo|ótimo|perfeito|excelente|bom|bem|certo|ok)
    - (<start>) nada (adorei|amei|gostei|adoramos|gostamos de? tudo)
    - (medo|receio de|que) não
    - nada (menos que|do)
    - não (é que)
    - (por) nada (neste|nesse|deste|desse mundo)
    - sem (fio|fios|glúten|lactose|juros|fins|manga|mangas|alça|costura|álcool|querer|mais)
    - (não? pensar/v|pense) nem (duas)
    - não (pense|pensem|pensei|hesite|hesitem|hesitei)
    - (quando|se) não (<comma>)
    - (a) não (ser)
    - (quem) não (gosta|ama|adora|quer ... <question_mark>)
    - (antes de mais) nada
    - nada mais nada menos
    - (que) nem (um|uma|o|a|do|da|outros|outras)
    - (como|que) nunca|ninguém (<end>)
    - (sentir/v|sinto muita?) falta de
    - (meio do) nada
  # Tags and answers stand alone and negate no words.
  tags:
    - (<comma>) não (é? <question_mark>)
    - (ou|<comma>) não (<end>)
    - (pois) não (<end>)
  # Two negations that affirm, and rhetorical questions.
  affirming:
    - impossível não
    - (como) não (amar|gostar|adorar|se|rir|elogiar|recomendar)
    - não ter/v|haver/v como não
    - não poder/v? deixar/v de
    - não paro|para|param|parei|parava de
    - não poder/v dizer|negar que não
    - não é que não
    - não há|tem|teve nada que não
    - (<start>) não (é um|uma? <word>? lindo/adj|maravilhoso/adj|fofo/adj|incrível|gracinha|graça|maravilha|amor|absurdo|vergonha <question_mark>)

boundaries:
  nexus: [mas, porém, contudo, todavia, entretanto, no entanto, embora, apesar, só que, senão, exceto, excepto]
  subordinators: [porque, pq, pois, já que, visto que, quando, enquanto, onde, portanto, por isso, então,
    sendo que, ou seja, além de, além disso, por causa, por conta, por motivo, devido, pelo contrário, o que me]
  # "Nunca vi nada tão bom" affirms what is compared.
  comparisons:
    - (nunca|jamais <word>*) tão|tanto|tanta|tantos|tantas
    - (não|nem esperava|esperávamos|imaginava|imaginei|pensei|pensava|achei|sabia que|um|uma|algo|ser ...) tão|tanto|tanta
  # A negated list goes on with `nem`, so `e` starts something new. After a cue it is `é` without its accent.
  coordinators:
    - (~não|n|nem|nunca) e (~mail|mails|book|commerce)
  # A new clause in a text without punctuation, and `mais` typed for `mas`.
  run_ons:
    - (~não|n|ñ|naum|num|nem|nunca|jamais|o|a|os|as|lhe|me|eu|mais|que|se|nada|ninguém|muito|também|tb|tbm|já|ainda) recomendo|indico|adorei|amei|gostei|odiei|detestei|estou|fiquei|achei|comprei|quero|parabéns|obrigado|obrigada
    - (~não|n|nunca|nem|nada|o|sem|vez|muito|pouco|tem|quero|compro) mais (não|veio|infelizmente|quando|ainda|até|mesmo|pelo|achei|tudo)
    - (problema/n|defeito/n|nada|reclamar|trava|barulho|nenhum) muito|super|ótimo/adj|excelente|produto|chegou|entrega
    # An outburst is negated only straight after a cue, a copula or a word of degree.
    - (~não|n|nem|nunca|nada|sem|é|era|foi|são|está|estava|ser|sido|ficou|fiquei|estou|achei|acho|tão|muito|um|uma|o|a|de|assim|seja|nenhum|nenhuma|totalmente) lixo|porcaria|lamentável|indignado/adj|revoltado/adj|descaso|palhaçada|parabéns
    - (~não|n|nem|nunca|nada|é|era|foi|tão|um|uma|o|a|de) péssimo/adj|excelente (atendimento|serviço|produto|empresa|loja|experiência|compra)
    - (~não|n|nem|nunca|que|mas|se|ele|ela|isso|já|também) é|foi (um|uma? absurdo|vergonha|lixo|porcaria|furada|cilada|descaso|humilhação|palhaçada|piada|pena)
    - (~não|n|nem|nunca|que|se|eu|já|também|ainda) tive|tivemos|terei (que|de)
    - (~não|n|nem|nunca|é|era|foi|e|mas|ser) só|apenas|somente (~um|uma|que)
    - (<word>) muita|total (falta|irresponsabilidade|incompetência|desorganização|demora|decepção)
    - (~não|n|nem|nunca) já (começa|começou|reclamei|liguei|mandei|enviei|tentei|pedi|fiz|faz|entrei)
  # A scope jumps over an aside.
  asides:
    - (não|nunca|nem <word>? diria|digo|chamaria|definiria|acho|achei|creio|acredito|dizer|considero|afirmar|penso|posso|podemos|consigo|vou|pretendo) <comma> ~mas|porém|e|não|pois|porque <word>* <word>* <comma>
    - (não|nunca|nem é|era|foi|são|está|estava|ficou|fiquei|estou|parece) <comma> ~mas|porém|e|não|é <word>* <word>? <word>? <word>? <comma>
    - (~<start>|que|ou não|nunca|jamais) <comma> sinceramente|honestamente|francamente|infelizmente|definitivamente|realmente <comma>
    - (nunca|jamais) <comma> em|na|no|durante|de|por|nem ... <comma>
    - (não|nunca é|era|foi|são|está|estava|foram) <opening_bracket> <word> <word>* <closing_bracket> (<word>)
  appearances: [parece, parecem, parecia, pareciam, aparenta]
  # What stands between a clause and its denial, or a heading and its answer.
  denial_leads:
    - <comma>|<full_stop>|<semicolon>|<ellipsis> (mas|e|porém? <now>|este|esse|desta|dessa|já|não|eu|nós|a|para|pra)
    - mas|e|porém (<now>|este|esse|desta|dessa|já|não|eu|nós|a|para|pra)
    - só que (<now>)
  heading_marks:
    - <comma>|<colon> (nenhum|nenhuma)
  answer_leads:
    - <question_mark> (claro|óbvio|acho|infelizmente|definitivamente|de? que|jeito|forma|modo|maneira? não|nunca|jamais|nem|nada|nenhum|nenhuma|alguma|algum)

stop_words: [
  o, a, os, as, um, uma, uns, umas, de, do, da, dos, das, em, no, na, nos, nas, ao, aos, à, às, por, pelo, pela,
  para, pra, pro, com, e, ou, que, se, me, te, lhe, lhes, eu, tu, ele, ela, nós, eles, elas, você, vocês, meu, minha,
  seu, sua, este, esta, esse, essa, isto, isso, aquele, aquela, é, são, era, foi, ser, está, estão, estava, há, já,
  muito, tão, mais]

scopes:
  clause:
    description: To the end of the clause; a closing `não` negates what precedes it.
    cues: [particles, quantifiers, without, closing, fronted, lacking, doubts, denials, answers, reversals]
    stop_at: [punctuation, emoji, nexus, subordinators, comparisons, coordinators, run_ons]
    skip: [asides]
    rules:
      denials:
        left: 16
        right: 0
        left_stop_at: [sentence_end, expectations, claims, hearsay, demands, appearances]
        only_at: [expectations, claims, hearsay, demands, appearances]
      answers: {left: 12, right: 0, left_stop_at: [punctuation], pass_over: [answer_leads]}
      without: {right: 4, second_cue: restart}
      closing: {left: 5, right: 0, left_stop_at: [punctuation, emoji, nexus, subordinators, coordinators]}
      reversals: {left: 12, right: 0, left_stop_at: [punctuation, emoji, nexus], skip: [denial_leads]}
      fronted: {left: 3, pass_over: [heading_marks]}
      lacking: {right: 4, second_cue: cancel}
  full-clause:
    description: The whole clause, on both sides of the cue.
    cues: [particles, quantifiers, without]
    left: all
    stop_at: [punctuation, emoji, nexus, subordinators, comparisons, coordinators]
    rules:
      without: {left: 0, second_cue: restart}
    examples:
      - "[O quarto] não [tinha janela], mas era limpo."
      - Um quarto sem [janela].
  first-term:
    description: The first word that is no stop word.
    cues: [particles, quantifiers, without]
    right: 1
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - Não é um [hotel] barato.
  window-4:
    description: Four words; a second cue cancels.
    cues: [particles, quantifiers, without]
    right: 4
    stop_at: [punctuation, nexus]
    second_cue: cancel
    examples:
      - Não [gostei do café da] manhã.
  to-punctuation:
    description: Every word up to the next punctuation mark.
    cues: [particles, quantifiers, without]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    examples:
      - Não [gostei] do [molho], estava frio.
  decay:
    description: To the next punctuation mark, 20% weaker with each word.
    cues: [particles, quantifiers, without]
    stop_at: [punctuation]
    stop_words: skip
    second_cue: restart
    decay: 0.2
    examples:
      - Nunca [vi praia] tão [limpa].

labels: {positivo: 1, positiva: 1, bom: 1, neutro: 0, neutra: 0, misto: 0, negativo: -1, negativa: -1, ruim: -1, mau: -1}

columns:
  text: {add: [texto, comentário, avaliação, opinião, resenha, mensagem, frase, conteúdo,
    comentários, observações, reclamação]}
  label: {add: [rótulo, etiqueta, polaridade, sentimento, classe, nota, estrelas]}
  stars: {add: [estrelas, estrela]}
  rating: {add: [avaliação, classificação, pontuação]}
  other: {add: [número, código, data, hora, nome, usuário, utilizador, autor, cliente, hóspede,
    telefone, endereço, cidade, país, idioma, título, assunto, resumo, categoria, tipo, estado,
    produto, marca, restaurante, loja, empresa, pergunta, resposta, proprietário, tradução]}

samples:
  - O quarto não era limpo nem confortável.
  - Não tive nenhum problema, a entrega foi rápida.
  - Gostei não.
  - O filme não é ruim, mas o final decepciona.
  - Sem dúvida a melhor pizza da cidade!

examples:
  - O chuveiro não [esquentava direito].
  - Não [é bonito] nem [barato].
  - nao [e confortavel]
  - Nunca [recebi] nenhuma [resposta].
  - Ninguém [atendeu o telefone].
  - n [gostei do final]
  - Num [gostei disso].
  - Ficamos num hotel ótimo.
  # The closing não
  - "[Gostei] não."
  - "[Achei bom] não, viu."
  - Não [gostei] não.
  - "[Barato] não [é]."
  - É bonito, não é?
  - Decida se vem ou não.
  # Denials, answers and asides
  - Pensei que [fosse bom], [mas] não é.
  - "[Vale a pena]? Não."
  - Parece [resistente], [mas] não é.
  - Não [diria], depois de um mês de uso, [que é bom].
  - Não [foi] (para nós) [agradável].
  - "[Era ótimo], [hoje] não é mais."
  - "[Defeitos], nenhum."
  # Where a scope ends
  - Não [trava] recomendo a todos.
  - Não [é grande] mas é aconchegante.
  - Nunca [fui] tão bem tratado.
  - Não [é tão bom].
  - Não [voltamos] porque era longe.
  - Não [demorou] e veio quentinho.
  - Chegou sem [defeitos] e funciona bem.
  - Não [responderam meu e-mail] péssimo serviço.
  - Não [saiu] por causa da chuva.
  - Não [trouxeram a mala] tive que buscar.
  # Negation by meaning
  - Faltou [tempero].
  - Está longe de [ser bom].
  - Fica longe de tudo.
  - Duvido que [alguém goste].
  # Look-alikes
  - Não só é bonito como é barato.
  - Sem dúvida vale a visita.
  - Impossível não gostar.

words:
  now: [agora, hoje, atualmente, ultimamente]
  before_no_mark: {add: [dia, data, em, desde, até, entre, uns, umas, tamanho, feira, sábado, domingo]}
  star_units: {add: [estrela, estrelas]}
  after_mark: {add: [estrelas, para, por, porque, e, mas, muito, não, recomendo]}
