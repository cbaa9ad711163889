# The page that `run` writes. ../base/page.yaml has the English.
page:
  locale: es
  blanks: [nada, ninguno, ninguna, sin comentarios, sin comentario, no aplica, ns/nc, s/f, sin fecha]
  words:
    title: Reseñas
    hint: Pulse cualquier cifra para leer lo que escribió la gente.
    reviews: ["{n} reseña", "{n} reseñas"]
    of_reviews: ["{part} de {n} reseña", "{part} de {n} reseñas"]
    number: "n.º {n}"
    label_negative: [Negativa, Negativas]
    label_neutral: [Neutra, Neutras]
    label_positive: [Positiva, Positivas]
    mean_stars: "Media, sobre {top}"
    mixed: Con elogios y quejas
    empty: Respuestas vacías
    unread: En idiomas que no se han leído
    none: No se ha encontrado nada.
    more: Más
    close: Cerrar

    complaints: Quejas
    praise: Elogios
    top_complaints: Principales quejas
    top_praise: Principales elogios
    all_topics: Todos los temas
    no_topic: Otras cosas

    worst: Necesita más atención
    worst_by_chance: El peor resultado, aunque puede ser casualidad
    worst_negative: "El {share} de sus {n} reseñas son negativas, frente al {others} del resto."
    worst_complaining: "El {share} de sus {n} reseñas tienen quejas, frente al {others} del resto."
    by_group: "Por {column}"
    heat_map: Porcentaje de reseñas que se quejan de cada tema, de peor a mejor.
    negative_reviews: Reseñas negativas
    stands_out: ▲ Más alto que en el resto, y no por casualidad.
    small: muy pocas
    small_groups: "Con menos de {n} reseñas no se entra en la clasificación."
    hidden_groups: "Filas que no se muestran: {n}."
    pooled_groups: "Solo se distinguen los primeros {n} del archivo."
    no_group: (sin indicar)
    other_groups: (todos los demás)

    by_day: Día a día
    by_week: Semana a semana
    by_month: Mes a mes
    by_quarter: Trimestre a trimestre
    by_year: Año a año
    week_of: "semana del {date}"
    trends: "Porcentaje de reseñas con quejas. Las barras pálidas tienen menos de {n} reseñas."
    group_trends: En cada caso, sus reseñas negativas y sus quejas más frecuentes. Los cambios claros van primero.
    worse: Va a peor
    better: Va a mejor
    steady: Sin cambios claros
    unsure: Puede ser casualidad
    change: "del {before} al {after} de las reseñas, desde {period}"
    undated: "Reseñas sin fecha: {n}."
    stray_dates: "Omitidas por tener una fecha muy alejada del resto: {n}."

    low_ratings: Qué acompaña a las notas bajas
    costs: Nota media de las reseñas que se quejan de un tema, y la de todas las demás.
    no_costs: Ningún tema acompaña claramente a las notas bajas.
    unrated: "Reseñas sin nota: {n}."
    mismatches: Cuando el texto y la nota no coinciden
    high_but_negative: Nota alta, texto negativo
    low_but_positive: Nota baja, texto positivo

    negated: Frases negadas más frecuentes
    doubtful: Las más dudosas
    doubtful_note: Estuvieron cerca de recibir otra etiqueta; conviene leerlas.
    all_reviews: Las reseñas
    all: Todas
    listed: "Se muestran {part} de las {n}, elegidas al azar. Las cifras las cuentan todas."
    marks: Las negaciones van en amarillo.
    weighed: "Lo que más pesó:"
    method: >-
      Un programa ha leído estas reseñas y habrá entendido mal algunas: lea las citas antes de actuar.
      Las cifras cuentan reseñas, no menciones, y no incluyen las respuestas vacías.
