# The page that `run` writes. ../base/page.yaml has the English.
page:
  locale: pt
  blanks: [nada, nenhum, nenhuma, sem comentários, sem comentário, nada a declarar, sem data]
  words:
    title: Avaliações
    hint: Clique em qualquer número para ler o que as pessoas escreveram.
    reviews: ["{n} avaliação", "{n} avaliações"]
    of_reviews: ["{part} de {n} avaliação", "{part} de {n} avaliações"]
    number: "n.º {n}"
    label_negative: [Negativa, Negativas]
    label_neutral: [Neutra, Neutras]
    label_positive: [Positiva, Positivas]
    mean_stars: "Média, de {top}"
    mixed: Com elogios e queixas
    empty: Respostas vazias
    unread: Em idiomas que não foram lidos
    none: Nada encontrado.
    more: Mais
    close: Fechar

    complaints: Queixas
    praise: Elogios
    top_complaints: Principais queixas
    top_praise: Principais elogios
    all_topics: Todos os temas
    no_topic: Outros assuntos

    worst: Precisa de mais atenção
    worst_by_chance: O pior resultado, mas pode ser acaso
    worst_negative: "{share} das suas {n} avaliações são negativas, contra {others} das demais."
    worst_complaining: "{share} das suas {n} avaliações têm queixas, contra {others} das demais."
    by_group: "Por {column}"
    heat_map: Proporção de avaliações que se queixam de cada tema, do pior para o melhor.
    negative_reviews: Avaliações negativas
    stands_out: ▲ Mais alto do que nos demais, e não por acaso.
    small: muito poucas
    small_groups: "Linhas com menos de {n} avaliações não são classificadas."
    hidden_groups: "Linhas não mostradas: {n}."
    pooled_groups: "Só os primeiros {n} são contados em separado."
    no_group: (não indicado)
    other_groups: (todos os outros)

    by_day: Dia a dia
    by_week: Semana a semana
    by_month: Mês a mês
    by_quarter: Trimestre a trimestre
    by_year: Ano a ano
    week_of: "semana de {date}"
    trends: "Percentual de avaliações com queixas. As barras claras têm menos de {n} avaliações."
    group_trends: Em cada caso, as avaliações negativas e as queixas mais frequentes. As mudanças claras vêm primeiro.
    worse: Piorou
    better: Melhorou
    steady: Sem mudança clara
    unsure: Pode ser acaso
    change: "de {before} para {after} das avaliações, desde {period}"
    undated: "Avaliações sem data: {n}."
    stray_dates: "Omitidas por terem data muito distante das demais: {n}."

    low_ratings: O que acompanha as notas baixas
    costs: Nota média das avaliações que se queixam de um tema, e a de todas as outras.
    no_costs: Nenhum tema acompanha claramente as notas baixas.
    unrated: "Avaliações sem nota: {n}."
    mismatches: Quando o texto e a nota divergem
    high_but_negative: Nota alta, texto negativo
    low_but_positive: Nota baixa, texto positivo

    negated: Frases negadas mais comuns
    doubtful: As mais incertas
    doubtful_note: Estas quase receberam outra classificação; convém lê-las.
    all_reviews: As avaliações
    all: Todas
    listed: "São mostradas {part} das {n}, escolhidas ao acaso. Os números contam todas."
    marks: As negações estão em amarelo.
    weighed: "O que mais pesou:"
    method: >-
      Um programa leu estas avaliações e pode ter entendido mal algumas: leia as citações antes de agir.
      Os números contam avaliações, não menções, e excluem as respostas vazias.
