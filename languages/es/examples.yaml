# The default strategy's scopes, in [square brackets]. Each rule has an example and a near miss.
examples:
  # Concord, and negative words on their own.
  - No [me ha gustado] nada.
  - Aquí no [contesta] nunca nadie.
  - Ningún [camarero fue amable].
  - Apenas [se oye].
  - Llegó en apenas dos días.
  - Ni siquiera [trae pilas].
  - yo tampoko [lo recomiendo]
  # Lists.
  - La sopa no [estaba] ni [caliente] ni [sabrosa].
  - No [tiene ascensor, terraza, piscina] ni [garaje].
  - No [tiene ascensor], una lástima.
  - Un viaje sin [colas, retrasos o sorpresas].
  - No [es un barrio limpio y seguro].
  - No [es un mal sitio] y volveré.
  - No [pesa] y cabe en el bolsillo.
  - No [es], desde luego, [su mejor disco].
  # The end of the clause.
  - No [pesa mucho] pero abulta.
  - No [repetiré] porque tardaron una hora.
  - No [vengas] si buscas tranquilidad.
  - No [sé si compensa].
  - Un piso sin [ruidos] con vistas preciosas.
  - no [da guerra] funciona de lujo
  - no [vayan los baños] son un asco
  - Lo que no [me convence] es el precio.
  - No [creo que el final sea bueno].
  - No [pidas el pulpo] que está duro.
  - No [me convence] por que raspa.
  - No [lo e podido montar].
  - nunca [falla] es una maravilla
  # What a negation takes for granted.
  - No [sé] por qué mienten.
  - Nunca [habíamos comido] tan bien.
  - Si no [pesara tanto] sería ideal.
  - Hacía años que no [desayunaba] tan bien.
  - No [hubo uno que] no fuera amable.
  - No [es tan cómodo] como el magnífico modelo anterior.
  - No [esperaba que fuera] tan ligera.
  - No [veáis este] bodrio.
  - No [tardó] en romperse.
  - No [me extraña] que tenga éxito.
  # Words that negate by their meaning, and double negation.
  - El guion carece de [ritmo].
  - Al caldo le faltaba [sabor].
  - La pantalla dejó de [responder].
  - Se negaron a [devolver el dinero].
  - Olvidaron [traer el postre].
  - Es de todo menos [acogedor].
  - Está lejos de [ser perfecto].
  - Está lejos de la playa.
  - No carece de encanto.
  - Nunca deja de sorprender.
  - No [es que] no me guste.
  - No [te vayas] sin probar el flan.
  - No [hay] nada [que] no funcione.
  - Sin [prisa] sin [pausa].
  # A cue after its target.
  - "[Barato] no [es]."
  - Impecable, no [tiene] nada.
  - El menú no [es barato].
  - "[Quejas], ninguna."
  - "[La limpieza] brilla por su ausencia."
  - Todo perfecto, [pegas], ninguna.
  - "[De lujoso] nada."
  - ¿[Repetiría]? Ni loco.
  - ¿[Merece la pena]? ¡Para nada!
  - "[Inconvenientes]: ninguno."
  - ¿Repetiría? No [tengo prisa].
  - ¿[Estaba rico]? Pues no.
  - Supuse [que sería bueno] y va a ser que no.
  - Creí [que sería cómodo], pero no lo es.
  - Dicen [que es ruidoso]. Para nada.
  - Es cómodo, pero no [pesa].
  # Asides.
  - No [creo], después de un mes de uso diario, [que sea fiable].
  - No [es], aunque lo parezca, [resistente].
  - Nunca, en diez años de viajes, [me ha fallado].
  - No [creo que], con este ruido, sea [cómodo].
  - No [quedé], siendo sincera, [contenta].
  - No [funciona], a pesar del precio, una pena.
  # Idioms and look-alikes.
  - Es flojo, por no decir malo.
  - No solo abriga, además es ligero.
  - Es sin lugar a dudas mi favorito.
  - Sin [lugar para aparcar].
  - No da más que problemas.
  - Se rompió nada más abrirlo.
  - Suena mejor que nunca.
  - Qué bonito, ¿no?
  - El pez nada en la pecera.
  - Pedí la mesa nº 4 junto a la ventana.
  - No, gracias.
