# What people give opinions on, in Brazil and Portugal. Of two topics that list a word, the later has it.
# What shops sell and hotel rooms hold alike (tv, geladeira, cadeira) is left to be found without a topic.
topics:
  overall:
    name: Geral
    general: true
    terms: [
      lugar/n, local, restaurante/n, bar/n, boteco/n, botequim/n, lanchonete/n, padaria/n, pastelaria/n,
      confeitaria/n, cafeteria/n, pizzaria/n, churrascaria/n, hamburgueria/n, sorveteria/n, gelataria/n,
      cervejaria/n, marisqueira/n, tasca/n, taberna/n, cantina/n, bistrô/n, quiosque/n, estabelecimento/n,
      hotel/n, pousada/n, hostel/n, albergue/n, resort/n, motel/n, pensão/n, estalagem/n, alojamento/n,
      acomodação/n, hospedagem/n, (~para|pra) apartamento/n, estadia/n, estada, experiência/n, visita, loja/n,
      empresa/n, marca, fabricante/n, produto/n, mercadoria/n, artigo/n, item|itens,
      (a|as|da|uma|minha|essa|esta|boa|ótima|excelente|péssima|melhor|pior) compra/n, aquisição/n, aparelho/n,
      equipamento/n, celular/n, telemóvel/n, smartphone/n, telefone/n, notebook/n, computador/n, tablet/n,
      impressora/n, máquina/n, lavadora/n, liquidificador/n, batedeira/n, fritadeira/n, cafeteira/n,
      aspirador/n, panela/n, fogão/n, relógio/n, brinquedo/n, boneca/n, bicicleta/n, mochila/n, perfume/n,
      livro/n, filme/n
    ]
    implied_by: [recomendar/v, indico|indicaria, voltarei|voltaremos|voltaria|voltaríamos|voltar, imperdível]
  quality:
    name: Qualidade
    general: true
    terms: [
      qualidade/n, material/n, acabamento/n, construção/n, fabricação/n, fabrico, estrutura/n, durabilidade/n,
      resistência/n, tecido/n, malha/n, pano/n, plástico/n, metal/n, alumínio/n, inox, aço/n, madeira/n, mdf,
      couro/n, borracha/n, vidro/n, costura/n, zíper/n, fecho/n, fivela/n, alça/n, pulseira/n, sola/n, solado/n,
      palmilha/n, dobradiça/n, tampa/n, trinco/n, parafuso/n, peça/n, encaixe/n, engate/n, roda/n, rodinha/n,
      lâmina/n, hélice/n, mangueira/n, vedação/n, pintura/n, revestimento/n, antiaderente/n, carcaça/n,
      gaveta/n, prateleira/n, estofado/n, espuma/n
    ]
    implied_by: [
      resistente/adj, frágil/adj, durável/adj, robusto/adj, reforçado/adj, defeituoso/adj, quebrado/adj,
      rasgado/adj, trincado/adj, rachado/adj, descascado/adj, enferrujado/adj, falsificado/adj, descartável/adj,
      vagabundo/adj, quebrar/v, rasgar/v, trincar/v, rachar/v, descascar/v, enferrujar/v, descolar/v,
      descosturar/v, desbotar/v, arrebentar/v, vazar/v, pifar/v, avariar/v, estragou, queimou, defeito/n,
      bem|mal feito/adj|acabado/adj, de qualidade
    ]
  design:
    name: Design
    general: true
    terms: [
      design/n, designer, visual/n, estilo/n, cor/n, formato/n, aparência/n, estética/n, estampa/n, modelagem/n,
      beleza/n
    ]
    implied_by: [estiloso/adj]
  size:
    name: Tamanho e ajuste
    general: true
    terms: [
      tamanho/n, medida/n, dimensão/n, numeração/n, comprimento/n, largura/n, altura/n, espessura/n, peso/n,
      capacidade/n, caimento/n, portabilidade/n
    ]
    implied_by: [
      compacto/adj, leve/adj, pesado/adj, volumoso/adj, folgado/adj, caber/v, vestir/v bem|mal,
      ficou|ficaram apertado/adj|pequeno/adj|grande/adj|curto/adj|largo/adj
    ]
  usability:
    name: Facilidade de uso
    terms: [
      usabilidade/n, manuseio/n, manuseamento/n, praticidade/n, facilidade/n de uso, instalação/n, montagem/n,
      configuração/n, manual/n, instrução/n, controle/n, controle/n remoto, comando/n, botão/n, teclado/n,
      tecla/n, touchpad/n, trackpad/n, mouse/n, painel/n, regulagem/n, ergonomia/n, navegação/n, digitação/n
    ]
    implied_by: [intuitivo/adj, prático/adj, ergonômico/adj, ergonómico/adj, complicado/adj, confuso/adj]
    named_by: [
      fácil/adj|difícil/adj|simples|complicado/adj|ruim|chato/adj de|para|pra usar|utilizar|montar|instalar|configurar|manusear|mexer|operar|limpar|lavar|regular|guardar|entender|navegar,
      fácil|difícil manuseio|montagem|instalação|uso|utilização
    ]
  performance:
    name: Desempenho
    general: true
    terms: [
      desempenho/n, performance/n, rendimento/n, velocidade/n, potência/n, processador/n, processamento/n,
      memória/n, ram, armazenamento/n, hd, ssd, disco/n rígido, placa/n de vídeo, placa/n gráfica, gráficos,
      motor/n, cooler/n, ventoinha/n, refrigeração/n, sucção/n, alcance, conexão/n, conectividade/n, bluetooth,
      gps, sinal/n, sensor/n, leitor/n, biometria/n, função/n, funcionalidade, funcionamento/n, sistema/n
    ]
    implied_by: [
      potente/adj, veloz/adj, travar/v, travamento/n, engasgar/v, superaquecer/v,
      esquentar/v|aquecer/v muito|demais|bastante, lentidão, funcionar/v
    ]
  battery:
    name: Bateria
    terms: [
      bateria/n, autonomia/n, carga/n, carregador/n, carregamento/n, recarga/n, pilha/n, cabo/n usb,
      fonte/n de alimentação
    ]
    implied_by: [descarregar/v, viciada, recarregar/v]
  picture:
    name: Tela e câmera
    terms: [
      tela/n, ecrã/n, display/n, visor/n, monitor/n, touch, touchscreen,
      (~a|da|de|uma|sem|esperando|aguardando|aguardo) resolução (~do|desse|deste),
      (a|da|de|uma) resolução (~do|desse|deste), qualidade das fotos, imagem/n, definição/n, nitidez/n,
      brilho/n, contraste/n, câmera/n, câmara/n, webcam/n, lente/n, zoom, flash, foco/n, selfie/n,
      (tira|tiram|tirar|faz|boas|ótimas|excelentes|lindas) fotos, fotos (saem|ficam|são|ficaram|noturnas)
    ]
    implied_by: [nítido/adj, desfocado/adj, tremido/adj, pixelado/adj, granulado/adj, embaçado/adj]
  sound:
    name: Som
    terms: [
      som, áudio/n, sonoridade/n, volume/n, (os|dos|com|sem|bons|de) graves, agudos, alto-falante,
      alto-falantes, altifalante/n, caixa/n de som, microfone/n, fone/n, fone/n de ouvido, auscultador/n,
      auricular/n, headset/n, cancelamento/n de ruído
    ]
    implied_by: ["som|áudio ser/v? muito|bem? limpo", chiado/n, chiar/v, distorcer/v]
  app:
    name: Aplicativo e software
    terms: [
      app/n, aplicativo/n, (a|da|na|esta|essa|desta|uma|<start>|boa|ótima|excelente|péssima) aplicação,
      aplicações, software/n, programa/n, sistema operacional|operativo, android, ios, windows, firmware/n,
      driver/n, interface/n, layout/n, funcionalidades, recurso/n, atualização/n, actualização, versão/n,
      site/n, plataforma/n, login/n, cadastro/n, registo, senha/n, palavra-passe, notificação/n, anúncios,
      propagandas, publicidade/n, bug/n, sincronização/n, navegador/n
    ]
    implied_by: [
      "interface|layout ser/v? muito|bem? limpo/adj", bugado/adj, bugar/v, crashar/v, fechar/v sozinho/adj,
      logar/v
    ]
  delivery:
    name: Entrega
    terms: [
      (~não|se|que|ele|ela) entrega/n, prazo/n, prazo/n de entrega, tempo/n de entrega, envio, frete/n, portes,
      transportadora/n, correio/n, ctt, sedex, entregador/n, motoboy/n, estafeta/n, delivery, rastreio/n,
      rastreamento/n, logística/n, postagem/n, expedição/n, encomenda/n
    ]
    implied_by: [
      entregar/v, entregue|entregues, atrasar/v, atraso/n, extraviar/v, extravio, despachar/v,
      "como posso|vou? avaliar", no aguardo, aguardando
    ]
    named_by: [
      "chegar/v|vir/v|entregue|entregues bem|muito|super|até? antes|rápido/adj|depressa|atrasado/adj",
      "chegar/v tudo? certo|certinho|direitinho",
      "chegar/v|vir/v|entregue|entregues|recebi tudo|bem? no|dentro|fora do? prazo",
      "não|n|nunca|nem me|o|a? recebi|recebemos|chegou|chegaram|entregaram",
      não|n|nunca foi|foram entregue|entregues, demorar/v|demora (... chegar|entregar|entrega|entregue),
      produto|pedido|encomenda|mercadoria não recebido/adj|entregue|chegou|veio,
      "ainda não|n me|o|a? recebi|recebemos|chegou|chegaram|entregaram|foi",
      chegou|recebi|entregaram em um|dois|três|1|2|3|24|48|poucos|poucas dia/n|horas
    ]
  packaging:
    name: Embalagem
    terms: [
      embalagem/n, caixa/n, pacote/n, embrulho/n, lacre/n, invólucro/n, frasco/n, sacola/n, plástico/n bolha,
      papelão/n, acondicionamento/n
    ]
    implied_by: [lacrado/adj, violado/adj]
    named_by: [bem|mal embalado/adj|acondicionado/adj|embrulhado/adj, embalado/adj]
  facilities:
    name: Instalações
    terms: [
      instalações, infraestrutura/n, comodidades, wifi, wi-fi, internet, piscina/n, academia/n, ginásio/n,
      spa/n, sauna/n, jacuzzi/n, hidromassagem/n, ofurô/n, estacionamento/n, parque/n de estacionamento,
      garagem/n, elevador/n, escada/n, lobby/n, saguão/n, hall/n, corredor/n, lavanderia/n, lavandaria/n,
      playground/n, parquinho/n, parque infantil|aquático, brinquedoteca/n, espaço kids, área/n de lazer,
      área/n comum|comuns|externa, sala de jogos, salão de jogos, quadra/n, churrasqueira/n, espreguiçadeira/n,
      toboágua/n, recreação/n, animação/n, transfer/n, traslado/n, prédio/n, edifício/n, acessibilidade/n,
      bar|restaurante do hotel, bar da piscina
    ]
  room:
    name: Quarto
    terms: [
      (~terceiro|no) quarto/n, (no) quarto (~dia|mês|uso|andar), suíte/n, chalé/n, bangalô/n, cabana/n,
      dormitório/n, cama/n, beliche/n, colchão/n, travesseiro/n, almofada/n, lençol/n, fronha/n,
      roupa/n de cama, enxoval/n, cobertor/n, edredom/n, edredão/n, toalha/n, banheiro/n, casa/n de banho, wc,
      chuveiro/n, ducha/n, duche/n, banheira/n, box, polibã/n, vaso/n sanitário, sanita/n, descarga/n, pia/n,
      lavatório/n, torneira/n, água/n quente, pressão/n da água, amenities, sabonete/n, ar-condicionado,
      aquecimento/n, aquecedor/n, calefação/n, frigobar/n, minibar/n, cofre/n, tv/n a cabo, roupeiro/n,
      varanda/n, sacada/n, janela/n, cortina/n, blackout, carpete/n, alcatifa/n, mobília/n, mobiliário/n,
      parede/n, isolamento/n acústico, insonorização/n,
      vista (do nosso|meu? quarto|apartamento)
    ]
  location:
    name: Localização
    terms: [
      localização/n, bairro/n, região/n, zona/n, vizinhança/n, arredores, redondezas, entorno, rua/n, praia/n,
      (~à|de|em) vista/n, paisagem/n, (o|de|fácil|difícil) acesso, transporte/n público
    ]
    named_by: [
      localizado/adj, situado/adj, a dois|poucos passos|minutos|metros, perto|longe de tudo,
      perto|longe|próximo/adj do|da|ao|à centro|praia|metrô|metro|estação|aeroporto
    ]
  ambience:
    name: Ambiente
    terms: [
      ambiente, atmosfera/n, clima/n, astral/n, vibe/n, decoração/n, espaço/n, salão/n, sala/n, esplanada/n,
      terraço/n, jardim/n, pátio/n, deck/n, rooftop/n, música/n, música/n ao vivo, som/n ambiente, banda/n, dj,
      iluminação/n, acústica/n, clientela/n
    ]
    implied_by: [
      aconchegante/adj, acolhedor/adj, charmoso/adj, romântico/adj, intimista/adj, lotado/adj, tranquilo/adj,
      sossegado/adj, animado/adj, descontraído/adj, requintado/adj, decorado/adj, abafado/adj, arejado/adj
    ]
  service:
    name: Atendimento
    terms: [
      atendimento/n, serviço/n, serviço/n de quarto, equipe/n, equipa/n, staff,
      (o|do|pelo|<start>|e|<comma>) pessoal, funcionário/n, funcionária/n, colaborador/n, empregado/n,
      empregada/n, empregado/n de mesa, empregada/n de mesa, garçom/n, garçonete/n, atendente/n, balconista/n,
      barman, barista/n, sommelier/n, maître/n, gerente/n, gerência/n, dono/n, dona/n, proprietário/n,
      proprietária/n, anfitrião/n, anfitriã/n, recepção/n, receção/n, recepcionista/n, rececionista/n,
      porteiro/n, camareira/n, manobrista/n, concierge/n, motorista/n, vendedor/n, vendedora/n, lojista/n,
      fornecedor/n, (o|do) técnico, suporte/n técnico, suporte (~de|para|da|do), sac, assistência/n,
      assistência/n técnica, apoio/n ao cliente, pós-venda, ouvidoria/n, chat, garantia/n, troca/n, devolução/n,
      reembolso/n, estorno/n, comunicação/n, hospitalidade/n, tratamento/n, reserva/n, check-in, checkin,
      check-out, checkout, (a|da|de|longa|muita) espera, tempo/n de espera, fila/n
    ]
    implied_by: [
      simpático/adj, antipático/adj, prestativo/adj, prestável/adj, solícito/adj, cordial/adj, gentil/adj,
      amável/adj, demorado/adj, simpatia, demora, demorar/v, esperamos|esperei, descaso, desrespeito,
      falta de respeito, responder/v, resposta/n, retorno
    ]
    named_by: [
      atencioso/adj, desatencioso/adj, educado/adj, grosseiro/adj, arrogante/adj, rude/adj, ríspido/adj,
      mal educado/adj, grosseria, bem|mal atendido/adj|tratado/adj|recebido/adj
    ]
  drinks:
    name: Bebidas
    terms: [
      bebida/n, drink/n, drinque/n, coquetel/n, cocktail/n, vinho/n, vinho/n da casa, vinho/n verde,
      carta de vinhos, espumante/n, champanhe/n, sangria/n, cerveja/n, chope/n, chopp/n, imperial/n, sidra/n,
      caipirinha/n, caipiroska/n, cachaça/n, aguardente/n, ginjinha/n, licor/n, gin, vodca/n, vodka/n, uísque/n,
      whisky/n, mojito/n, saquê/n, café/n, cafezinho/n, expresso/n, cappuccino/n, galão/n, meia/n de leite,
      chá/n, chocolate/n quente, suco/n, sumo/n, limonada/n, laranjada/n, refrigerante/n, refri, guaraná/n,
      água/n de coco, milkshake/n, smoothie/n, happy hour
    ]
  food:
    name: Comida
    terms: [
      comida/n, refeição/n, prato/n, prato/n do dia, cozinha/n, culinária/n, gastronomia/n, chef/n,
      cozinheiro/n, cozinheira/n, cardápio/n, ementa/n, menu/n, porção/n, dose/n, ingrediente/n, sabor/n,
      tempero/n, recheio/n, acompanhamento/n, guarnição/n, entradas, entradinha/n, couvert/n, petisco/n,
      aperitivo/n, tira-gosto, tapas, sobremesa/n, lanche/n, café/n da manhã, café/n colonial, pequeno-almoço,
      pequenos-almoços, desjejum/n, brunch/n, almoço/n, (o|do|um) jantar, ceia/n, buffet/n, bufê/n, rodízio/n,
      self-service, marmita/n, marmitex/n, quentinha/n, pão/n, pães, pão/n de queijo, pães/n de queijo, broa/n,
      torrada/n, tosta/n, croissant/n, tapioca/n, cuscuz/n, crepe/n, panqueca/n, sanduíche/n, sandes, bifana/n,
      prego no pão|prato, francesinha/n, hambúrguer/n, burger/n, x-burguer, x-tudo, cachorro-quente, hot/n dog,
      pizza/n, borda/n, calzone/n, esfiha/n, esfirra/n, quibe/n, coxinha/n, pastel/n, pastéis, empada/n,
      empadão/n, rissol/n, croquete/n, bolinho/n, salgadinho/n, salgados, acarajé/n, (a|as|da|de|das) massa/n,
      macarrão/n, espaguete/n, esparguete/n, lasanha/n, nhoque/n, ravióli/n, talharim/n, risoto/n, risotto/n,
      yakisoba/n, lámen/n, sushi/n, sashimi/n, temaki/n, ceviche/n, taco/n, burrito/n, kebab/n, arroz/n,
      feijão/n, feijoada/n, tropeiro/n, baião de dois, farofa/n, pirão/n, polenta/n, purê/n, puré/n, mandioca/n,
      aipim/n, macaxeira/n, batata/n, batata/n frita, fritas, legume/n, verdura/n, salada/n, vinagrete/n,
      tomate/n, cebola/n, cogumelo/n, palmito/n, azeitona/n, azeite/n, sopa/n, caldo/n, caldo/n verde, canja/n,
      açorda/n, migas, molho/n, maionese/n, queijo/n, requeijão/n, catupiry/n, manteiga/n, ovo/n, omelete/n,
      carne/n, carne/n de sol, churrasco/n, picanha/n, fraldinha/n, maminha/n, alcatra/n, cupim/n, costela/n,
      bife/n, bitoque/n, filé/n, filete/n, filé/n mignon, lombo/n, entrecosto/n, secretos, vitela/n, cordeiro/n,
      borrego/n, cabrito/n, leitão/n, pernil/n, torresmo/n, bacon/n, presunto/n,
      (~encher|enchendo|enche) linguiça/n, chouriço/n, alheira/n, enchidos, espetinho/n, espetada/n, frango/n,
      galeto/n, galinhada/n, pato/n, parmegiana/n, estrogonofe/n, strogonoff/n, escondidinho/n,
      cozido/n à portuguesa, rojões, peixe/n, bacalhau/n, sardinha/n, salmão/n, atum/n, robalo/n, tilápia/n,
      tambaqui/n, pescada/n, moqueca/n, bobó/n, vatapá/n, tacacá/n, caldeirada/n, cataplana/n, paella/n,
      marisco/n, frutos/n do mar, camarão/n, gamba/n, lagosta/n, caranguejo/n, siri/n, sapateira/n, polvo/n,
      lula/n, amêijoa/n, mexilhão/n, ostra/n, fruta/n, açaí/n, bolo/n, torta/n, tarte/n, (o|os|de|dos) doce/n,
      docinho/n, pudim/n, mousse/n, brigadeiro/n, brownie/n, cheesecake/n, petit/n gâteau, tiramisu/n,
      quindim/n, pavê/n, churros, pastel/n de nata, pastéis/n de nata, queijada/n, leite-creme, arroz/n doce,
      sorvete/n, picolé/n, (o|os|um|do) gelado/n, chocolate/n, biscoito/n, bolacha/n, iogurte/n
    ]
    implied_by: [
      delicioso/adj, saboroso/adj, apetitoso/adj, suculento/adj, crocante/adj, estaladiço/adj, temperado/adj,
      insosso/adj, insípido/adj, salgado/adj, gorduroso/adj, oleoso/adj, encharcado/adj, borrachudo/adj,
      cru/adj, requentado/adj, azedo/adj, rançoso/adj, intragável/adj, farto/adj, sem gosto|sal|sabor|tempero,
      no ponto, passado/adj do ponto, bem servido/adj
    ]
  cleanliness:
    name: Limpeza
    terms: [
      limpeza/n, higiene/n, asseio/n, arrumação/n, faxina/n, sujeira/n, sujidade/n, poeira/n, mofo/n, bolor/n,
      cheiro de|a mofo|esgoto|cigarro|tabaco|urina, baratas (no|na|nos|nas|pelo|pela|em), percevejo/n, pulga/n,
      formiga/n
    ]
    implied_by: [fedor, feder/v, fedido/adj, fedorento/adj, mau cheiro]
    named_by: [
      limpo/adj, sujo/adj, imundo/adj, encardido/adj, manchado/adj, mofado/adj, empoeirado/adj, asseado/adj,
      higiênico/adj, higiénico/adj, higienizado/adj
    ]
  price:
    name: Preço
    terms: [
      preço/n, precinho/n, valor/n, custo/n, custo-benefício, custo x|e benefício, relação/n qualidade preço,
      (a|na) conta (~de|do|da), (a|da|as) diária/n, tarifa/n, taxa/n, cobrança/n, mensalidade/n, anuidade/n,
      assinatura/n, subscrição/n, desconto/n, promoção/n, oferta/n, dinheiro, investimento/n
    ]
    named_by: [
      barato/adj, careiro/adj, superfaturado/adj,
      caro|cara|caros|caras|caríssimo|caríssima|caríssimos|caríssimas, em conta, pechincha, facada,
      vale|valeu|valem o|cada preço|centavo|cêntimo|dinheiro|investimento,
      vale|valeu o que paguei|custa|pagamos, cobrar/v
    ]
