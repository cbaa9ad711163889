# Scopes in which an opinion is not the writer's own, or not about the subject as it is now.
words:
  advert: [anúncio, vendedor, vendedora, fabricante, site, descrição, propaganda, loja, embalagem, folheto, catálogo, dono]

operators:
  hypothetical:
    description: Wishes, demands, conditions and expectations.
    cues:
      wishes:
        - quem me|nos? dera
        - gostaria|gostaríamos|gostava|queria|queríamos|adoraria|preferia|preferiria|desejava muito|tanto|só? que
        - gostaria|gostaríamos|gostava|adoraria muito? de ter|poder|dizer
        - adoraria|adoraríamos|amaria|gostaria|gostava (ter|poder|dizer|ver|se)
        - gostaria|gostaríamos de (um|uma|mais|algo)
        - bastava|bastaria|bastavam
        - o mínimo (era|seria|é|que)
        - queria|queríamos muito|tanto? ter|poder|dizer
        - (<start>|eu|só|apenas) queria|queríamos (um|uma|algo|mais)
        - se ao|pelo menos
        - bem que (podia|podiam|poderia|poderiam)
        - seria|era bom|ótimo|legal|bacana|interessante|melhor|ideal|perfeito|fixe se|que
        - seria bom|legal|bacana|interessante|ideal (ter|vir|haver|um|uma|mais|melhorar)
      demands:
        - deveria|deveriam|devia|deviam|deverias
        - poderia|poderiam|podia|podiam (se? adaptar|durar|render|funcionar|gelar|esfriar|esquentar|ser|ter|vir|estar|haver|melhorar|caprichar|fazer|investir|oferecer|dar|tratar)
        - tinha|tinham|teria|teriam|tem|têm que|de (vir|ser|melhorar|aprender|caprichar|investir|treinar|ter)
        - precisa|precisam|precisava|precisavam|precisando|necessita|necessitam (urgentemente|muito? de? mais|melhor|melhores|melhorar|melhorias|ser|ficar|estar|aprender|caprichar|investir|treinar)
        - precisa|precisam|necessita|necessitam de um|uma
        - precisaria|precisariam
        - precisa|precisam|precisava|precisavam|necessita|necessitam (urgentemente? de <word> mais|melhor|melhores)
        - está|estão|tá faltando
        - era para|pra|suposto (ser|ter|estar|vir|funcionar)
        - custava|custa (ser|ter|dar|tratar)
        - (só|apenas) peço|pedimos|quero (um|uma|que|mais)
        - exijo|exigimos|sugiro|sugerimos
        - melhorem|caprichem|contratem|treinem|invistam|aprendam|sejam|tenham (o|a|os|as|mais|um|uma|em|na|no|melhor|gente|pessoal|funcionários)
        - merecia|mereciam|mereceria|mereceriam (um|uma? <word>? melhor|melhores|mais)
      counterfactuals:
        - teria|teriam|teríamos|tivesse|tivessem|tivéssemos|houvesse
        - (~não|que|tão) fosse|fossem (~tão)
        - seria|seriam|ficaria|ficariam|estaria|estariam
        - tinha|tinham|tem tudo para|pra
        - ia|iam|iria|iriam (ser|ficar|adorar|amar|gostar ... se)
        - poderia|podia|poderiam|podiam (muito? bem? ter sido|ficado)
        - adoraria|amaria|gostaria|recomendaria|compraria|daria (... se fosse|tivesse|não|funcionasse|viesse|ele|ela|o|a)
      # "Um pouco mais de capricho seria bem-vindo."
      suggestions:
        - seria|seriam bem vindo/adj
        - cairia|cairiam|caía|faria|fariam|viria bem|diferença
        - não faria|fazia|fariam mal
        - ajudaria|ajudava (muito|bastante? <end>)
      expectations:
        - pensei|pensamos|pensava|pensávamos|imaginei|imaginamos|imaginava|imaginávamos|achava|achávamos|acreditei|acreditava|julguei|julgava|supus|jurava|contava que
        - achei|achamos|achando|pensando|acreditando|imaginando|esperando que (... fosse|fossem|seria|seriam|ia|iam|iria|iriam|íamos|era|eram|teria|tivesse|viria|viesse|estaria|estivesse)
        - pensei|pensava|imaginei|imaginava|achei|achava|acreditei|achando|pensando ser
        - esperava|esperávamos
        - expectativa|expetativa|ideia era|de que|de|ser
        - (<start>|mas) parecia|pareciam|aparentava
        - (foto|fotos|site|anúncio|imagem) parecia|pareciam|aparentava
        - temia|temíamos|receava|receávamos (que)
        - (tinha|tínhamos|estava|estávamos|fiquei com?) medo|receio de? que
        - (<start>|eu|nós) imaginava|imaginávamos (um|uma|algo)
      hopes:
        - tomara|oxalá
        - espero|esperamos|torço|torcendo|desejo|quero|queremos muito|só? que
        - espero|esperamos (gostar|ser|ter|não|poder|conseguir)
        - vamos|vou|para|pra ver se
        - vamos ver (a|o|como|quanto)
        - procuro|procuramos|busco|procurando|preciso|precisamos|quero (de|por? um|uma|algum|alguma)
        - à procura de
        - em busca de
        - queria|queríamos (achar|encontrar|reservar)
      conditions:
        - (<start>|mas|e|só|mesmo) se (o|a|os|as|ele|ela|eles|eu|você|vc|vocês|for|forem|estiver|tiver|der|houver|quer|queres|quiser|procura|procuras|busca|gosta|não|tudo|isso|funcionar|durar|continuar|chegar|vier|precisa)
        - se (funcionasse|funcionassem|durasse|viesse|pudesse|for|forem|estiver|estiverem|tiver|tiverem|houver|vier|der|quiser)
        - (~o|no|meu|nesse|neste|esse|este|um|pouco|em|do|todo) caso (o|a|você|vc|haja|tenha|seja|esteja|dê|venha|não|ocorra|aconteça|precise|apresente)
        - em caso de
        - a menos que
        - a não ser que
        - contanto que
        - (<start>|mas|e) se (quebrar|estragar|parar|pifar|falhar|travar|acontecer|piorar|melhorar|precisar|aparecer|apresentar)
    not_cues:
      held_opinions:
        - (não|nunca|jamais|nem) esperava|esperávamos|imaginei|imaginava|pensei|pensava|achei|achava
        - (não|nunca|jamais|nem) imaginei|imaginava|pensei|pensava|achei|achava que
        - (que|como|quanto|conforme eu|nós|se?) esperava|esperávamos|imaginava|deveria|devia|queria|parecia
        - (não|nem) poderia|poderiam|podia|podiam|precisa|precisam|precisava|deveria|devia|teria
        - gostaria|gostava|queria (de? saber)
        - se (eu|ainda|o? produto? ainda? não|nem me|o? recebi|chegou|foi|entregaram|veio|tenho)
        - se (quer deram|responderam|ligaram|avisaram|entregaram|tive|recebi)
        - (como se) fosse|fossem|tivesse|estivesse
        - (que) tem que (ter|ser)
        - deveria|devia ter comprado|vindo|conhecido|trocado (antes|há|a|mais)
        - teria|teríamos (ficado|comprado mais|antes|outro)
        - quem me|nos? dera (que? todos|todas|tudo|houvesse ... assim|como|tão)
        - (todos|todas <word>? <word>?) fossem (... assim)
    boundaries:
      list_commas:
        - (~<start> é|era|fosse|ser|seria|sido|mais|muito|estivesse|estava <word>) <comma> (<word> e|ou|nem <word>)
      # The writer says that it came true.
      confirmations:
        - <comma>|<full_stop>|<dash> e assim|realmente|de? fato|facto? foi|é|era|foram|são|estava|está|gostei|gostamos (mesmo|<end>)
        - e assim|realmente|de? fato|facto? foi|é|era|foram|são|estava|está (mesmo|<end>)
        - <comma>|<full_stop> e (não me enganei|decepcionei|decepcionou)
        - <comma>|<full_stop> e acertei
        - e (encontrei|encontramos|achei|consegui|conseguimos <end>)
        - <comma> e (encontrei|encontramos|achei|consegui|conseguimos <end>)
      outcomes:
        - e (não|veio|vieram|recebi|chegou|me|acabei|acabou|foi|é|no|ganhei|encontrei|fiquei|achei|este|esse|ele|ela)
        - e (adorei|amei|gostei|odiei|detestei|adoramos|surpreendeu|superou|estava|está|era|funciona|funcionou|afinal|acertei)
        - (<word>) compre|comprem|recomendo|fuja|evite
    stop_at: [punctuation, emoji, nexus, subordinators, confirmations, outcomes]
    pass_over: [list_commas]
    void_at: [confirmations]
    right: 12
    praise: 0
    blame: 0.15
    rules:
      wishes: {if_praise: -1, blame: 1}
      demands: {if_praise: -1, blame: 0.5}
      counterfactuals: {if_praise: -0.6, blame: 0.3}
      expectations: {if_praise: -0.9, if_blame: 0.3}
      suggestions: {left: 8, right: 0, if_praise: -0.8}
      hopes: {praise: 0.05}
      conditions: {praise: 0.1, blame: 0.2, right: 8}
    examples:
      - Quem dera [o quarto estivesse limpo].
      - Queria que [fosse leve], [bonito e barato].
      - Deveriam [ser mais educados].
      - Teria [sido um ótimo jantar].
      - Pensei que [era resistente] e veio trincado.
      - "[Mais simpatia] cairia bem."
      - Espero que [seja bom].
      - Se [der defeito], eu aviso.
      - Achei que seria ótimo, e foi.
      - É melhor do que eu esperava de um fone.
      - Compraria de novo.

  question:
    description: Questions that ask; rhetorical ones and tags state an opinion.
    cues:
      question_marks: [<question_mark>]
      indirect_questions:
        - pensando|perguntando|saber|sabe|sabem|sabes|sei|sabemos|perguntei|pergunto|perguntar|dizer|diz|informar|confirmar|avaliar se
        - será que
        - alguém me? indica|recomenda|conhece|sugere
    not_cues:
      tag_questions:
        - (né|neh|viu|hein|heim|ein|ok|tá|sabe|sabia|acredita|acreditam|entende|certo|pode|sério|não) <question_mark>
        - (não é|acha|acham|achas mesmo|verdade?) <question_mark>
      answered_yes:
        - <question_mark> (sim|claro|óbvio|muito|demais|bastante|certamente|totalmente|absolutamente <end>|que|e|mas)
        - <question_mark> (com|sem certeza|dúvida|dúvidas)
        - <question_mark> (é|foi|era|vale|funciona sim|<full_stop>|<exclamation_mark>|<comma>)
        - <question_mark> (cada centavo|cêntimo|real)
        - <question_mark> (mil vezes)
        - <question_mark> (de olhos fechados)
        - <question_mark> (sempre|muitíssimo|lógico <end>)
      outbursts:
        - <exclamation_mark>
    boundaries:
      rhetorical:
        - como é? que? pode|podem|conseguem|consegue|alguém|assim|ousam|não
        - como é possível|que
        - como (um|uma|vocês|vcs|vendem)
        - (<start>|e|mas) por que|quê
        - (<start>|e|mas) porque|pq|porquê
        - como (eu? posso|vou|irei avaliar|analisar|opinar)
        - cadê|kd
        - até quando
        - quem é? que? não|nunca|aguenta|merece
        - que (porcaria|lixo|merda|droga|absurdo|palhaçada|raio|raios|vergonha|descaso|bosta|porra|tipo|falta)
        - tem|existe|há|quer coisa|algo|lugar|nada (melhor|pior|mais)
        - tão
        - já falei|disse
        - (<start>) não (é um|uma? <word>? lindo/adj|maravilhoso/adj|fofo/adj|incrível|gracinha|graça|maravilha|amor|absurdo|vergonha <question_mark>)
        - chamam|chama isso|isto de
      # Where a question starts in a text without punctuation.
      openings:
        - o que (eu? faço|fazer|devo|fazemos|aconteceu|houve)
        - como (eu? faço|fazer|devo|proceder|procedo|posso|fica|resolvo|troco|devolvo)
        - e agora
        - quando (vou|vão|vai|irão|será|chega)
        - (<word>) alguém|qual|posso|podem
    stop_at: [punctuation, emoji, nexus, rhetorical, openings]
    pass_over: [list_commas]
    void_at: [rhetorical]
    praise: 0
    blame: 0.1
    rules:
      question_marks: {left: 14, right: 0}
      indirect_questions: {right: 10, stop_at: [punctuation, emoji, nexus, subordinators]}
    examples:
      - "[O café da manhã é bom]?"
      - Gostaria de saber se [é original].
      - Veio quebrado o que [faço]?
      - Como pode um hotel ser tão sujo?
      - É lindo né?
      - É bom? Sim.
      - Isso é um lixo?!

  reported:
    description: Adverts, claims and other people's views, unless the writer agrees.
    cues:
      claims:
        - anúncio|propaganda|publicidade|descrição|embalagem|caixa|rótulo|site|fabricante|vendedor|vendedora|loja|marca|folheto|cardápio|menu|etiqueta|comercial|capa|placa|cartaz|dono|empresa diz|dizia|dizem|disse|fala|falava|falou|afirma|afirmava|garante|garantia|garantiu|informa|informava|anuncia|anunciava|jura|jurou|consta|constava|indica|indicava|descreve|mostra|mostrava
        - (~que|como) promete|prometem|prometia|prometiam|prometeu|prometeram
        - está|estava|vem|vinha|tá escrito
        - vendido/adj|anunciado/adj|divulgado/adj|apresentado/adj|descrito/adj|vendem|anunciam|venderam como
        - diz|dizem|dizia|alega|alegam|afirma|afirmam|juram|jura ser|ter
        - se diz|dizem|intitula|considera|vende
        - garantiram|garantem|garantiu|juraram|juram|jurou|jura|alegam|alegou|alegaram|afirmam|afirmou|afirmaram|anunciam|anunciaram|insistiu|insistem que
        - garçom|garçonete|atendente|gerente|corretor|recepcionista|guia|anfitrião|moça|rapaz|empregado|funcionário|funcionária disse|diz|falou|dizia|recomendou
        - supostamente|teoricamente|alegadamente|pretensamente|suposto|suposta
        - em teoria|tese
        - no papel <comma>
        - segundo o|a|os|as|um|uma|meu|minha <word> <comma>
        - segundo o|a <advert> (~<full_stop>|<edge>)
        - segundo eles|ele|ela|dizem|consta
        - (<start>) de acordo com o|a|os|as <word> <comma>
        - (<start>) de acordo com o|a|os|as anúncio|vendedor|fabricante|site|descrição|avaliações|comentários|resenhas
        - se gaba|gabam|orgulha|orgulham de (ter|ser)
      hearsay:
        - dizem|diziam|falam|falavam|comentam|contam|acham|consideram|pensam por? aí? que
        - me disseram|falaram|contaram|disse|falou|garantiu que
        - disseram|falaram|contaram me? que (... bom/adj|ótimo/adj|excelente/adj|melhor/adj|maravilhoso/adj|incrível|ruim/adj|péssimo/adj|horrível|mau/adj)
        - ouvi|ouvimos dizer|falar? que
        - li|lemos ... que
        - diz se que
        - há|tem quem|gente que? diga|ache|goste|adore|ame|odeie|considere|reclame|diz|acha|gosta|adora|ama|odeia|reclama
        - muitos|alguns|outros|pessoas|gente|críticos|crítica|avaliações|comentários|resenhas|amigos|amigo|amiga|colega|vizinho|vizinha dizem|diziam|diz|dizia|disse|disseram|falam|falavam|falou|falaram|acham|achavam|acha|consideram|considera|chamam|chamaram|afirmam|juram|jura
        - todos|mundo diz|dizem|dizia|diziam|fala|falam|falava|falavam
        - tem|tinha fama de
        - chamaram|classificaram|descreveram|taxaram de|como (<quote>)
        - para|pra alguns|muitos|outros (pode|podem|até|talvez|será|é)
        - ao que parece|dizem|consta
        - todos|muitos|alguns o|a? descrevem|consideram|chamam|apontam como|de
        - (li|lido|vi|lemos) comentários|avaliações|resenhas|críticas
        - segundo todos|muitos|alguns
        - (<start>) para|pra os|a críticos|outros|crítica|fãs (é|era|foi)
      # The source comes last: "Um encanto, segundo o site."
      closing_sources:
        - (<comma>|<dash>) segundo o|a <advert> (<end>)
        - (<comma>|<dash>) dizem|diziam|supostamente (eles? <end>)
      # What others feel counts for little only where the writer goes on to differ.
      others_views:
        - muitos|alguns|outros|todos|críticos|gente|mundo|pessoas|amigos (adora|adoram|ama|amam|elogia|elogiam|recomenda|recomendam|gosta|gostam|odeia|odeiam|reclama|reclamam|criticam|detestam|acha|acharam|adoraram|amaram)
    not_cues:
      agreed:
        - (como|conforme|que o|a?) anúncio|descrição|site|fabricante|vendedor|embalagem|propaganda diz|dizia|disse|fala|informa|indica|mostra|descreve
        - (como|bem que?) dizem|diziam|disseram|falam|falaram que
        - (como) todos|muitos dizem|diziam|falam
        - promete (e cumpre|entrega)
    boundaries:
      agreement:
        - <comma>|<full_stop> e é|era mesmo|verdade
        - <comma>|<full_stop> e eu? concordo|confirmo|comprovei|realmente|concordamos
        - <comma>|<full_stop> e têm|tinham|tinha|estavam|estão|com razão|certos
        - <comma>|<full_stop> e de fato|facto
        - <comma>|<full_stop> e é|foi (<end>)
        - e é|era mesmo|verdade
        - e eu? concordo|confirmo|comprovei|realmente|concordamos
        - e têm|tinham|tinha|estavam|estão|com razão|certos
      claim_leads:
        - (diz|dizia|dizem|disse|fala|afirma|garante|promete|prometia|escrito|informa|anuncia|consta) <colon>
        - (teoria|tese|todos|muitos|alguns|eles|ele|ela|dizem|supostamente|teoricamente) <comma>
        - <comma>|<dash> (segundo|dizem|diziam|supostamente <word>? <word>? <end>)
        - (segundo|com o|a|os|as <advert>|avaliações|comentários|resenhas) <comma>
    stop_at: [punctuation, emoji, nexus, agreement, outcomes]
    pass_over: [list_commas, claim_leads]
    void_at: [agreement]
    right: 14
    praise: 0
    rules:
      claims: {blame: 0.7, if_praise: -0.4}
      hearsay: {blame: 0.1}
      closing_sources: {left: 10, right: 0, blame: 0.3}
      others_views: {blame: 0.1, pass_over: [comma], only_at: [nexus]}
    examples:
      - O anúncio diz [que é resistente].
      - Em teoria, [é ótimo].
      - "[Um encanto], segundo o site."
      - Dizem que [é o melhor da cidade].
      - Muitos [adoram], mas eu achei fraco.
      - Muitos adoram este lugar.
      - Dizem que é ótimo, e é mesmo.
      - Como o anúncio diz é bem leve.

  historical:
    description: How things used to be.
    cues:
      former_times:
        - antigamente|outrora|dantes
        - (<start>|que|mas|e) antes (~de|do|da|dos|das|que|mesmo|disso|tarde|d|<end>)
        - antes (era|eram|eu|tinha|funcionava|gostava|adorava|amava)
        - (<start>) antes da atualização|reforma|mudança
        - costumava|costumavam|costumávamos
        - já foi|foram (um|uma|o|a|bom/adj|ótimo/adj|excelente/adj|melhor/adj|muito|bem|mais|referência)
        - no passado
        - em outros tempos
        - noutros tempos
        - anos atrás
        - (<start>) há uns|alguns anos
        - (<start>) no ano passado (... era|foi|estava|tinha)
        - na|no época|tempo do|da|dos antigo/adj
      beginnings:
        - no|ao começo|início|princípio (~de|do|da|<full_stop>|<edge>)
        - a princípio (era|achei|gostei|parecia|fiquei|funcionou|estranhei)
        - inicialmente
        - nos|nas primeiros|primeiras dias|meses|semanas|usos|vezes
        - da|na primeira vez (... foi|era|estava)
      closing_times:
        - (~<start>) antes (da|dessa|desta última? atualização|reforma|mudança)
        - (~<start>) até (a|à|essa|esta última|nova? atualização|reforma|mudança)
        - (~<start>) até (mudarem|trocarem|quebrar|estragar|pifar|parar|atualizarem|queimar|começar|começarem)
        - (~<start>|chegou|entregue|bem|muito|comprado|dias|dia|chegando|veio|recebi|até) antes|antigamente (<comma> agora|hoje|mas)
        - no começo|início (<comma>? mas|depois|agora|porém)
    boundaries:
      present: [agora, hoje, atualmente, depois, ultimamente, desta vez, dessa vez]
      continuity:
        - e ainda|continua
        - <comma> e ainda|continua
      time_leads:
        - (antigamente|outrora|passado|tempos|atrás|anos|começo|início|princípio|inicialmente|atualização|reforma) <comma> (~mas|agora|depois|hoje|porém)
        - (primeiros|primeiras <word>) <comma>
    stop_at: [punctuation, emoji, nexus, present, continuity]
    pass_over: [list_commas, time_leads]
    void_at: [continuity]
    right: 12
    praise: 0.1
    blame: 0.1
    rules:
      former_times: {if_praise: -0.9}
      beginnings: {praise: 0.25, blame: 0.25}
      closing_times: {left: 8, right: 0, praise: 0.1, if_praise: -0.9}
    examples:
      - Antes [era ótimo], agora trava.
      - No começo [achei ruim], depois gostei.
      - "[Funcionou bem] no início, mas pifou."
      - Antigamente, [era excelente].
      - Antes era bom e continua bom.
      - Chegou antes do prazo.

  rival:
    description: What is said of another product or place.
    cues:
      rivals:
        - (o|a|os|as) meu|minha|meus|minhas|nosso|nossa antigo/adj|velho/adj|anterior/adj|outro/adj
        - (<start>|mas|e) meu|minha|meus|minhas antigo/adj|velho/adj|anterior/adj|outro/adj
        - (o|a|os|as|meu|minha <word>?) anterior|anteriores|antigo|antiga|antigos|antigas (era|eram|é|são|tinha|funcionava|durava|durou|foi|estava)
        - (<start>|mas|e o|a? meu|minha <word>) antigo/adj|anterior/adj|velho/adj
        - concorrente|concorrentes|concorrência
        - (<start>|mas) na|no concorrência|concorrente
        - (o|a|os|as) outro/adj (<word>? era|eram|tinha|funcionava|durava|durou)
        - outros|outras|outro|outra marca/n|loja/n|hotel/n|restaurante/n|modelo/n|site/n|app/n|aplicativo/n|operadora/n|banco/n|lugares|pousada/n (é|são|era|eram|tem|têm|oferece|oferecem|faz|fazem|entrega|entregam|atende|atendem|funciona|funcionam|dá|dão)
        - (<start>|mas) qualquer outro|outra
        - (restaurante|bar|hotel|loja|padaria|pizzaria|café|pousada|lanchonete|mercado|academia|o|a) ao|do lado (é|era|tem|serve|faz|oferece|atende)
        - (restaurante|bar|hotel|loja|padaria|pizzaria|café|pousada|lanchonete|mercado|academia) da|em|de frente|esquina (é|era|tem|serve|faz|oferece|atende)
        - (restaurante|bar|hotel|loja|padaria|pizzaria|café|pousada) vizinho|vizinha
        - (o|a) que eu? tinha|usava (antes? era|funcionava|durava|durou)
        - (o|a) da|do outra|outro marca|loja|fabricante
        - (comprei|comprando|comprar|troquei|peguei|pedi|fomos|fui|mudei|mudamos por|para|pra|a|em|um|uma?) outro|outra <word> <comma> que
        - (comprei|comprando|comprar|troquei|peguei|pedi|fomos|fui|mudei|mudamos por|para|pra|a|em|um|uma?) outro|outra <comma> que
        - (comprei|comprando|troquei|peguei|fomos|fui|mudei|mudamos por|para|pra|a|em|um|uma?) outro|outra (<word>? que|e é|era|foi|funciona)
        - (<start> o|a <word>?) do|da meu|minha irmão|irmã|amigo|amiga|vizinho|vizinha|primo|prima|colega (é|era ... melhor|mais)
        - (<start>|mas o) primeiro|livro|original (<word>? é|era|foi muito|bem mais|melhor)
        - (mudamos|fomos|fui|mudei para|pra|ao|no o? hotel|restaurante|bar|pousada) ao|do lado (<comma>|que|onde)
        - (<start>|mas os|as) outros|outras (<word> dele|dela|deles é|são|eram)
        - (<start>|mas) em outros|outras lugares|lojas|hotel/n|restaurantes|sites
      # The rival comes last: "Dorme-se melhor em qualquer pensão."
      closing_rivals:
        - (melhor|melhores) em qualquer (~lugar|ambiente|situação|ocasião|tipo|hora|superfície)
    not_cues:
      # Here the subject is being compared with the rival.
      yardsticks:
        - (que|ao|aos|com|como|quanto|da|do|dos|das|na|substituir|substituiu|trocar|troquei|supera|superou o|a|os|as|do|da?) concorrente|concorrentes|concorrência
        - (que|com|como|quanto|substituir|substituiu|trocar|troquei|supera|superou o|a|os|as?) meu|minha|meus|minhas|nosso|nossa antigo/adj|velho/adj|anterior/adj|outro/adj
        - (que|com|como|quanto o|a|os|as <word>?) anterior|anteriores|antigo|antiga
    boundaries:
      rival_commas:
        - (ao|do lado) <comma>
      this_one: [este|esta|esse|essa|estes|esses|deste|desse|desta|dessa|neste|nesse|aqui, comprei, resolvi]
    stop_at: [punctuation, emoji, nexus, subordinators, run_ons, this_one]
    pass_over: [list_commas, rival_commas]
    right: 10
    praise: 0
    blame: 0
    if_praise: -1
    if_blame: 0.55
    rules:
      closing_rivals: {left: 5, right: 0}
    examples:
      - "[Durmo melhor] em qualquer pensão."
      - Fomos ao bar do lado, [ótimo].
      - O modelo anterior [era bem melhor].
      - O meu antigo [travava e] este voa.
      - É melhor que o meu antigo celular.
