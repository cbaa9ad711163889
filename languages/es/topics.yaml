# What people give opinions on. Of two topics that list a word, the later has it.
topics:
  overall:
    name: General
    general: true
    terms: [
      restaurante/n, restaurant/n, restaurán/n, restorán/n, sitio/n, lugar/n, bar/n, taberna/n, tasca/n, mesón/n,
      asador/n, cafetería/n, pizzería/n, marisquería/n, taquería/n, cervecería/n, hamburguesería/n, heladería/n,
      pastelería/n, arrocería/n, sidrería/n, chiringuito/n, fonda/n, bodegón/n, cantina/n, establecimiento/n,
      negocio/n, hotel/n, hotelito/n, hostal/n, albergue/n, pensión/n, parador/n, posada/n, resort/n, camping/n,
      alojamiento/n, apartamento/n, apartahotel/n, aparthotel/n, cabaña/n, tienda/n, empresa/n, aerolínea/n,
      producto/n, artículo/n, compra/n, aparato/n, dispositivo/n, experiencia/n, estancia/n, estadía/n, visita/n,
      velada/n, móvil/n, celular/n, smartphone/n, ordenador/n, computadora/n, portátil/n, tablet/n, reloj/n,
      funda/n, carcasa/n, mochila/n, bolso/n, maleta/n, zapatilla/n, zapato/n, bota/n, camiseta/n, pantalón/n,
      vestido/n, abrigo/n, chaqueta/n, lavadora/n, aspiradora/n, aspirador/n, batidora/n, freidora/n, impresora/n,
      lámpara/n, juguete/n, libro/n, novela/n, película/n, coche/n, crema/n, champú/n, casa rural,
      restarante/n, restauante/n, restaurate/n, balneario/n, bistró/n, gastrobar/n, brasería/n, pulpería/n,
      (<start>|absolutamente|casi|prácticamente) todo (en? general? <end>)
    ]
    implied_by: [
      recomendar/v, recomendable/adj, aconsejable/adj, volveremos|volveré|volvería|volveríamos|volverán|volverás,
      repetiremos|repetiré|repetiría|repetiríamos, regresaremos|regresaré|regresaría|regresaríamos,
      volver|repetir|regresar,
      "(todo <copula>? muy|súper?) bien|mal|genial|perfecto|correcto|excelente|estupendo|fenomenal|fatal|fantástico",
      descubrimiento|hallazgo,
      "(salir/v|quedar/v muy|súper?) contento/adj|satisfecho/adj|encantado/adj|decepcionado/adj",
      valer/v|merecer/v la pena, valor|apuesta seguro|segura, enhorabuena|felicidades|felicitaciones
    ]
  quality:
    name: Calidad
    general: true
    terms: [
      (~de|<grade>) calidad (~de|del|en), (~de|muy <grade>) calidad (~de|del|en), (~de muy <grade>) calidad (~de|del|en),
      calidades, calidad de construcción|fabricación, material/n, acabado/n, tela/n, tejido/n, plástico/n, cuero/n,
      costura/n, cremallera/n, bisagra/n, correa/n, asa/n, hebilla/n, velcro/n, pegamento/n, adhesivo/n, tornillo/n,
      pieza/n, soporte/n, estructura/n, construcción/n, fabricación/n, durabilidad/n, resistencia/n, fiabilidad/n,
      suela/n
    ]
    implied_by: [
      resistente/adj, robusto/adj, sólido/adj, duradero/adj, endeble/adj, frágil/adj, defectuoso/adj, roto/adj,
      fiable/adj, plasticoso/adj, quebradizo/adj, romper/v, estropear/v, descoser/v, despegar/v, averiar/v,
      oxidar/v, desteñir/v, rajar/v, calidad, "(de muy?) <grade> (calidad)",
      bien|mal acabado/adj|construido/adj|fabricado/adj
    ]
  design:
    name: Diseño
    general: true
    terms: [
      diseño/n, estética/n, color/n, estampado/n, apariencia/n, (el|su|un|buen|mal) aspecto|estilo,
      colorido (<end>|es)
    ]
    implied_by: [
      estiloso/adj, estético/adj, favorecedor/adj
    ]
  size:
    name: Tamaño y talla
    general: true
    terms: [
      talla/n, tallaje/n, longitud/n, grosor/n, anchura/n, tamaño (~de|del), (la|su|buena|gran) capacidad, medidas,
      dimensiones, (el|su) peso|ajuste
    ]
    implied_by: [
      compacto/adj, voluminoso/adj, aparatoso/adj, holgado/adj, manejable/adj,
      quedar/v|venir/v pequeño/adj|grande/adj|enorme/adj|apretado/adj|estrecho/adj, tallar/v, pesa|pesan
    ]
  usability:
    name: Facilidad de uso
    terms: [
      manejo/n, montaje/n, instalación/n, configuración/n, usabilidad/n, botón/n, teclado/n, tecla/n, ratón/n,
      mouse/n, touchpad/n, trackpad/n, mando/n, instrucciones, (el|un|del|sin) manual, (los) controles,
      facilidad de uso, control remoto, mando a distancia
    ]
    implied_by: [
      intuitivo/adj, engorroso/adj, confuso/adj, ergonómico/adj, práctico/adj
    ]
    named_by: [
      fácil/n|difícil/n|sencillo/adj|complicado/adj de usar|utilizar|instalar|montar|manejar|configurar|poner|colocar|limpiar
    ]
  performance:
    name: Rendimiento
    general: true
    terms: [
      rendimiento/n, funcionamiento/n, velocidad/n, potencia/n, procesador/n, memoria/n, almacenamiento/n, motor/n,
      ventilador/n, succión/n, conexión/n, conectividad/n, cobertura/n, señal/n, alcance/n, sensor/n,
      funcionalidad/n, ram, cpu, ssd, gps, bluetooth, disco duro, tarjeta gráfica, gráficos, prestaciones,
      puerto/n usb|hdmi
    ]
    implied_by: [
      funcionar/v, sobrecalentar/v, rendir/v, potente/adj, "(funcionar/v muy|súper|bastante?) <manner>",
      "(hace|hacía|mete <degree>|bastante|muchísimo?) ruido|ruidos", se calienta|calientan|calentaba|recalienta,
      su función|cometido
    ]
  battery:
    name: Batería
    terms: [
      batería/n, pila/n, autonomía/n, cargador/n, cable/n, adaptador/n, duración|vida de la batería,
      (la|de|una) carga, fuente de alimentación
    ]
    implied_by: [
      se descarga|descargan|descargaba, (no) carga|cargan|cargaba
    ]
  picture:
    name: Pantalla y cámara
    terms: [
      pantalla/n, monitor/n, resolución/n, cámara/n, webcam/n, lente/n, enfoque/n, display, zoom, flash,
      (la|de) imagen, (el) brillo, "(hace|saca|toma unas?) fotos", calidad de imagen|vídeo
    ]
    implied_by: [
      borroso/adj, pixelado/adj, desenfocado/adj
    ]
  sound:
    name: Sonido
    terms: [
      sonido/n, audio/n, altavoz/n, parlante/n, bocina/n, micrófono/n, micro/n, auricular/n, audífono/n,
      (el|de) volumen, (los|unos|buenos) graves|agudos|bajos, cascos, cancelación de ruido,
      calidad de|del sonido|audio
    ]
    implied_by: [
      suena|suenan, "(suena|suenan|oye|oyen|escucha|escuchan muy|súper|bastante?) <manner>", distorsionar/v
    ]
  app:
    name: App y software
    terms: [
      app/n, aplicación/n, software/n, programa/n, interfaz/n, actualización/n, versión/n, firmware/n, driver/n,
      contraseña/n, notificación/n, navegador/n, plataforma/n, sincronización/n, videojuego/n, bug/n, web,
      página|sitio web, sistema operativo, android, ios, windows, anuncios, publicidad, inicio de sesión, login
    ]
    implied_by: [
      desinstalar/v, se cuelga|traba|bloquea|congela|reinicia|tilda, se cierra solo|sola, iniciar sesión
    ]
  delivery:
    name: Envío
    terms: [
      envío/n, reparto/n, repartidor/n, repartidora/n, mensajero/n, mensajería/n, transportista/n, paquetería/n,
      seguimiento/n, (la|de|y|buena|mala|rápida|pronta|<start>) entrega, entregas, delivery,
      plazo/n|tiempo/n|fecha de entrega|envío, empresa|agencia de transporte|reparto, servicio a domicilio,
      servicio de entrega|reparto|mensajería|envío, (el|mi) pedido
    ]
    implied_by: [
      entregar/v, enviar/v,
      "llegó|llegaron|llegado|llega|recibido|recibí muy|súper|bastante? tarde|rápido|rapidísimo|pronto|puntual|puntualmente",
      llegar/v a tiempo, llegar/v antes de, llegar/v al día siguiente, llegar/v en fecha|plazo|24|48,
      "(no|nunca me? ha|han?) llegó|llegado", nunca llegó|llegaron|recibí, antes de lo previsto, dentro del plazo
    ]
  packaging:
    name: Embalaje
    terms: [
      embalaje/n, empaque/n, envase/n, envoltorio/n, paquete/n, precinto/n, estuche/n, packaging, caja (~fuerte|de),
      cajas, (el) empaquetado
    ]
    named_by: [
      bien|mal embalado/adj|empaquetado/adj|empacado/adj|envuelto/adj|protegido/adj
    ]
  facilities:
    name: Instalaciones
    terms: [
      piscina/n, alberca/n, pileta/n, gimnasio/n, spa/n, sauna/n, jacuzzi/n, aparcamiento/n, estacionamiento/n,
      parqueadero/n, garaje/n, cochera/n, ascensor/n, elevador/n, escalera/n, pasillo/n, vestíbulo/n, lavandería/n,
      edificio/n, tumbona/n, hamaca/n, solárium/n, azotea/n, animación/n, miniclub/n, tobogán/n, vestuario/n,
      consigna/n, instalaciones, wifi, wi fi, internet, parking, párking, lobby, hall, gym, conexión wifi, wi-fi,
      conexión a internet, señal wifi, zona/n|área/n común/n|infantil/n, zona de juegos,
      autobús|traslado|transfer|lanzadera, centro de negocios|convenciones, parque infantil, circuito termal,
      sala/n de reuniones|juegos, (los|sus) servicios, mantenimiento,
      zona/n de spa|aguas|piscina|piscinas|aparcamiento|ocio, agua de la piscina, baño turco, masaje/n, discoteca/n, pista/n de tenis|pádel,
      campo de golf, actividades, guardería/n, ludoteca/n, minibús, microbús, plaza/n de garaje|aparcamiento|parking, accesibilidad,
      complejo, rampa/n, sombrilla/n, equipamiento, comodidades,
      bar|restaurante|cafetería|terraza|jardín|jardines del hotel, bar de la piscina, zona/n de estar|descanso|relax,
      aparcacoches, servicio de traslado|transfer|lanzadera|lavandería|autobús|transporte, piscina/n cubierta/n|climatizada/n|exterior/n|infantil/n,
      zona wifi, acceso a internet, acceso/n para minusválidos|discapacitados|sillas, fachada/n, recinto/n, parque acuático,
      (los|sus|unos) jardines, alquiler de bicicletas|bicis, sala de desayuno|desayunos|lectura|estar
    ]
  room:
    name: Habitación
    terms: [
      habitación/n, dormitorio/n, recámara/n, suite/n, bungalow/n, cama/n, colchón/n, almohada/n, sábana/n,
      edredón/n, manta/n, colcha/n, toalla/n, albornoz/n, baño/n, ducha/n, regadera/n, bañera/n, tina/n, lavabo/n,
      inodoro/n, váter/n, retrete/n, grifo/n, grifería/n, mampara/n, cisterna/n, desagüe/n, secador/n,
      calefacción/n, radiador/n, climatización/n, televisión/n, televisor/n, tele/n, nevera/n, frigorífico/n,
      minibar/n, armario/n, clóset/n, balcón/n, ventana/n, cortina/n, persiana/n, moqueta/n, alfombra/n, mueble/n,
      sofá/n, escritorio/n, enchufe/n, insonorización/n, aislamiento/n,
      (el|un|del|los|mi|nuestro|<start>) cuarto|cuartos (~piso|día), cuarto de baño, ropa de cama,
      aire acondicionado, (el) aire (no|funciona|funcionaba|hacía), agua caliente, presión del agua,
      agua de la ducha, (el) agua (sale|salía|no), caja fuerte, tv, wc, amenities, artículos|productos de aseo|baño, papel higiénico, paredes,
      somier/n, litera/n, cuna/n, nórdico/n, almohadón/n, mesilla/n, mesita/n, percha/n, espejo/n, bidé/n, hervidor/n,
      cafetera/n (de la), microondas (de), gel, jabón/n, plato de ducha, cama/n supletoria/n|doble/n|individual/n,
      cama de matrimonio, cerradura/n, habitación/n doble/n|individual/n|familiar/n|interior/n|exterior/n,
      mobiliario de la habitación, puerta del baño, (el|del) suelo|techo, bombilla/n, lamparita/n, zapatillas (y albornoz), funda nórdica,
      cocina americana, kitchenette, menaje, estancias, sofá cama, gel de baño|ducha, juego de toallas, ventilación,
      carta de almohadas, canales, tarjeta llave, (la|las) llave|llaves (no|<copula>),
      vistas (desde|de la|nuestra habitación|terraza|ventana), (habitación/n|suite|balcón con <word>?) vistas, tabique/n,
      luz natural, luz|iluminación|decoración|temperatura|terraza del|de la|las? baño|habitación|habitaciones,
      pestillo/n, toallero/n, alcachofa de la ducha, (la|poca|buena|sin|mucha) presión, ducha|columna|bañera de hidromasaje,
      hidromasaje, secador de|del pelo, televisión|tele|tv|televisor de? plasma|lcd|plana, pantalla plana, mininevera/n, mini bar|nevera,
      cabecero/n, cajón/n, estantería/n, azulejo/n, baldosa/n, sanitarios, cañería/n, tubería/n, termostato/n, extractor/n,
      productos de higiene|acogida|cortesía, artículos de higiene|tocador, kit de aseo|baño|bienvenida, lencería, cocinita/n,
      (la|una|las) puerta/n (no|<copula>), (el) agua (tardaba|tarda), amplitud, habitación/n superior/n|estándar|triple/n, junior suite,
      temperatura del agua
    ]
    implied_by: [
      dormir/v, descansar/v, insonorizado/adj, "(dormir/v|descansar/v muy|súper|bastante?) <manner>", pegar/v ojo,
      se oír/v|escuchar/v (a los|todo|hasta|nada), toda la noche, despertar/v
    ]
  location:
    name: Ubicación
    terms: [
      ubicación/n, localización/n, emplazamiento/n, playa/n, paisaje/n, acceso/n, enclave/n,
      (la|su|buena|excelente|mala|magnífica|inmejorable|<start>) situación, (el|un|buen|<start>) barrio,
      (la|una|buena|mala|<start>) zona (~de), vistas, (la|una|buena|bonita|hermosa|excelente|linda) vista (~<infinitive>),
      alrededores, transporte público, (el|del|al) metro, parada/n|estación/n de metro|autobús|bus|tren|tranvía,
      (la|una|en) calle (<copula>|muy|tranquila|ruidosa|peatonal|céntrica|estrecha), cercanía/n, proximidad/n, comunicaciones,
      combinación/n|conexión/n|comunicación de|con el|la|los? transporte/n|metro|autobús|autobuses|centro|aeropuerto|ciudad,
      medios de transporte, transportes, boca de metro, señalización, paraje/n, punto de partida,
      cuesta/n (muy|empinada|empinadas), (el|un) autobús (en|para|delante)
    ]
    implied_by: [
      muy cerca, minutos|min andando|caminando, a pocos|escasos|unos minutos|metros|pasos, al lado del centro|metro,
      alejado/adj, apartado/adj
    ]
    named_by: [
      a <number>|dos|tres|cinco|diez|pocos|escasos minutos|metros|min,
      céntrico/adj, ubicado/adj, situado/adj, localizado/adj, comunicado/adj, a un paso, a dos pasos,
      a tiro de piedra, en pleno centro|corazón, cerca|lejos de todo, cerca|lejos del centro|metro,
      cerca|lejos de la playa|estación, a pie de playa, primera línea,
      señalizado/adj, bien|mal conectado/adj, a las afueras
    ]
  ambience:
    name: Ambiente
    terms: [
      ambiente/n, atmósfera/n, ambientación/n, decoración/n, interiorismo/n, local/n, comedor/n, salón/n, sala/n,
      terraza/n, patio/n, jardín/n, entorno/n, espacio/n, mesa/n, silla/n, sillón/n, asiento/n, taburete/n, barra/n,
      mobiliario/n, mantel/n, mantelería/n, vajilla/n, cubertería/n, cristalería/n, iluminación/n, música/n,
      pianista/n, humo/n, ventanal/n, intimidad/n, actuación/n, espectáculo/n, acústica/n, clientela/n,
      temperatura/n, (la|poca|mucha|buena|demasiada) luz, (el|un) marco|interior, (el|y) decorado, ambientador,
      (~hacer/v|meter/v ~hacer/v|meter/v) ruido|ruidos, hilo musical, música en directo|vivo,
      "separación|distancia|espacio entre las? mesas", aseos|lavabos, (demasiada|mucha|tanta) gente
    ]
    implied_by: [
      acojedor/adj, cuco/adj, recogido/adj, claustrofóbico/adj, lúgubre/n, señorial/n, rústico/adj,
      decorar/v, ambientar/v, conversar, charlar, fumar/v, cómodo/adj (<venue>),
      acogedor/adj, tranquilo/adj, ruidoso/adj, bullicioso/adj, romántico/adj, íntimo/adj, coqueto/adj,
      elegante/adj, decorado/adj, ambientado/adj, animado/adj, relajado/adj, relajante/adj, luminoso/adj,
      espacioso/adj, amplio/adj, agobiante/adj, abarrotado/adj, masificado/adj, confortable/adj, cálido/adj,
      silencioso/adj, oscuro/adj, anticuado/adj, desangelado/adj, iluminado/adj,
      "(<venue> <comma>|<copula>? <word>? y? <degree>|bastante|realmente|más|súper?) bonito/adj|precioso/adj|agradable/adj|encantador/adj|moderno/adj|lindo/adj|hermoso/adj|chulo/adj|original|feo/adj|pequeño/adj|cómodo/adj",
      bonito/adj|precioso/adj|agradable/adj|lindo/adj|hermoso/adj (<venue>), "con mucho? encanto",
      "(hacían|hacen|haciendo <degree>?) ruido|ruidos", tranquilidad, chic
    ]
  service:
    name: Atención
    terms: [
      servicio, sevicio|servico|servivio, trato, atención,
      (el|del|al|su|un|buen|excelente|y|de|con|poco|mucho|falta|<start>) personal, staff, maître|maitre|metre,
      jefe/n|jefa de sala|cocina, equipo de animación|limpieza, animadores|socorrista,
      personal|servicio|equipo de sala|recepción, (el|su|al|del|gran|buen) equipo (~de),
      atención al cliente|público, servicio al cliente, servicio técnico|posventa|postventa, soporte técnico,
      servicio de habitaciones, check in|out, checkin|checkout, (la|de|larga) espera, esperas, tiempo/n de espera,
      (el|la|los|las) chico|chica|chicos|chicas, (la) gente (es|muy|que|de|del), camarero/n, camarera/n, mesero/n,
      mesera/n, mozo/n, moza/n, garzón/n, barman/n, sumiller/n, sommelier/n, somelier/n, chef/n, cocinero/n,
      cocinera/n, dueño/n, dueña/n, propietario/n, propietaria/n, encargado/n, encargada/n, gerente/n, director/n,
      directora/n, empleado/n, empleada/n, trabajador/n, dependiente/n, dependienta/n, recepcionista/n, recepción/n,
      conserje/n, anfitrión/n, anfitriona/n, vendedor/n, vendedora/n, operador/n, operadora/n, agente/n, cajero/n,
      cajera/n, garantía/n, reembolso/n, devolución/n, gestión/n, organización/n, actitud/n, asesoramiento/n, servio|servicos|serivicio|servcio|atencio,
      (la|su|mi|nuestra) reserva, (el|la|los) responsable/n, jefe/n|jefa, bienvenida, recibimiento, acogida,
      botones (<copula>), camarera/n de piso|pisos, monitor/n (de), guía/n (<copula>), (la|las|una) cola|colas,
      chica/n|chico/n de recepción, conductor/n, chófer/n, portero/n, gobernanta/n, limpiadora/n, animador/n, animadora/n, asistencia,
      (los) botones (nos|me), maletero/n (nos|me), señor/n|señora/n|señorita/n|gente de la? recepción|limpieza,
      relaciones públicas, (la) dirección (del hotel), personal del hotel|restaurante|comedor
    ]
    implied_by: [
      simpático/adj, antipático/adj, profesional/adj, servicial/adj, eficiente/adj, lento/adj, rápido/adj,
      cordial/adj, cercano/adj, solícito/adj, diligente/adj, despistado/adj, atendido/adj, atender/v, tardar/v,
      asesorar/v, ignorar/v, "(atender/v|trataron|tratan|tratado/adj muy|súper|bastante?) <manner>", (nos|me) trataron|trató|tratan,
      amabilidad|simpatía|profesionalidad|rapidez|lentitud|hospitalidad, esperando,
      esperar/v (<number>|más|casi|media|una), como en casa, borde|bordes, hacer/v esperar|caso,
      falta de respeto|educación|profesionalidad|atención, hoja/n|libro de reclamaciones,
      (nos|me|le) dijeron|dijo|dicen|contestó|contestaron|respondió|respondieron|sentaron|recibieron|recibió|echaron|atiende,
      servido|servidos|servirnos|atendernos|traer|traernos|disculpa|disculpas|disculparse|reclamar|modales|educación|sonrisa,
      (nos|me) aconsejaron|aconsejó|explicaron|explicó|ayudaron|ayudó|invitaron|invitó,
      solución|soluciones, solucionar/v, desvivir/v
    ]
    named_by: [
      amable/adj, atento/adj, educado/adj, maleducado/adj, grosero/adj, descortés/adj, prepotente/adj,
      desatento/adj, tardaron|tardan|tardaban,
      tener/v el detalle
    ]
  drinks:
    name: Bebidas
    terms: [
      bebida/n, cerveza/n, caña/n, birra/n, chela/n, cava/n, champán/n, champagne/n, sidra/n, sangría/n, vermut/n,
      vermú/n, cóctel/n, coctel/n, cocktail/n, combinado/n, mojito/n, margarita/n, caipiriña/n, daiquiri/n,
      gintonic/n, ginebra/n, ron/n, whisky/n, vodka/n, tequila/n, mezcal/n, pisco/n, licor/n, chupito/n, orujo/n,
      refresco/n, gaseosa/n, zumo/n, jugo/n, batido/n, licuado/n, limonada/n, horchata/n, café/n, capuchino/n,
      infusión/n, copa/n, maridaje/n, bodega/n, rioja/n, ribera/n, albariño/n, verdejo/n, somontano/n, tinto/n,
      (el|un|del|al|de|buen|mal|su|y|con|mejor|excelente|este|ese|pedimos|tomamos|bebimos|pedí|<start>) vino, vinos, vino tinto|blanco|rosado,
      vino|tinto de la casa, (el|un|del|de) té, gin tonic|tonics, agua mineral, agua del grifo,
      cubata/n, carajillo/n, cortado (<copula>), pacharán/n, patxaran, limoncello/n, brandy, coñac, jerez, oporto, moscatel,
      txakoli/n, chacolí/n, lambrusco/n, priorat, godello/n, ribeiro/n, malbec, tempranillo, crianza, sake, michelada/n,
      smoothie/n, granizado/n, cocacola/n, coca cola/n, agua con|sin gas, botella/n de vino|cava|agua,
      carta de vinos|cervezas|bebidas|cócteles, tinto de verano, tragos
    ]
  food:
    name: Comida
    terms: [
      comida/n, cocina/n, gastronomía/n, puerro/n, plato/n, menú/n, carta/n, ración/n, porción/n, combinación/n,
      rebozado/n, pincho/n, pintxo/n, montadito/n, entrante/n, aperitivo/n, guarnición/n, acompañamiento/n,
      postre/n, desayuno/n, almuerzo/n, cena/n, merienda/n, brunch/n, bufé/n, buffet/n, bufet/n, ingrediente/n,
      alimento/n, receta/n, especialidad/n, degustación/n, elaboración/n, cocción/n, textura/n, aliño/n, pan/n,
      tostada/n, tosta/n, bocadillo/n, bocata/n, sándwich/n, hamburguesa/n, pizza/n, masa/n, pasta/n, espagueti/n,
      macarrón/n, tallarín/n, ravioli/n, ñoqui/n, lasaña/n, canelón/n, risotto/n, fideuá/n, fideo/n, arroz/n,
      paella/n, sopa/n, espuma/n (de|<copula>), caldo/n, consomé/n, gazpacho/n, salmorejo/n, ajoblanco/n, puré/n, guiso/n, estofado/n,
      potaje/n, cocido/n, fabada/n, lenteja/n, garbanzo/n, alubia/n, judía/n, frijol/n, legumbre/n, ensalada/n,
      ensaladilla/n, salsa/n, alioli/n, mayonesa/n, vinagreta/n, tortilla/n, huevo/n, revuelto/n, croqueta/n,
      empanada/n, empanadilla/n, buñuelo/n, fritura/n, fritanga/n, tempura/n, brocheta/n, parrillada/n, mariscada/n,
      calçotada/n, calçot/n, calsot/n, carpaccio/n, tartar/n, tataki/n, ceviche/n, sushi/n, sashimi/n, maki/n,
      nigiri/n, ramen/n, gyoza/n, wok/n, curry/n, kebab/n, falafel/n, hummus/n, cuscús/n, rollito/n, crep/n,
      crepe/n, gofre/n, hojaldre/n, timbal/n, milhojas/n, carne/n, ternera/n, buey/n, vaca/n, res/n, cerdo/n,
      cochinillo/n, lechón/n, cordero/n, lechazo/n, ternasco/n, cabrito/n, pollo/n, pato/n, pavo/n, conejo/n,
      codorniz/n, perdiz/n, pichón/n, ciervo/n, jabalí/n, filete/n, bistec/n, bife/n, solomillo/n, entrecot/n,
      entrecote/n, chuleta/n, chuletón/n, chuletilla/n, costilla/n, costillar/n, lomo/n, paletilla/n, carrillera/n,
      carrillada/n, magret/n, confit/n, churrasco/n, entraña/n, albóndiga/n, escalope/n, milanesa/n, cachopo/n,
      hamburguesita/n, alita/n, pechuga/n, muslo/n, molleja/n, jamón/n, embutido/n, chorizo/n, morcilla/n,
      longaniza/n, butifarra/n, salchicha/n, panceta/n, torrezno/n, beicon/n, bacon/n, cecina/n, lacón/n,
      sobrasada/n, paté/n, queso/n, provolone/n, burrata/n, mozzarella/n, pescado/n, pescadito/n, pescaíto/n,
      marisco/n, merluza/n, bacalao/n, lubina/n, rodaballo/n, rape/n, lenguado/n, besugo/n, salmón/n, atún/n,
      trucha/n, sardina/n, anchoa/n, boquerón/n, salmonete/n, corvina/n, cazón/n, ventresca/n, cococha/n, kokotxa/n,
      pulpo/n, calamar/n, chipirón/n, sepia/n, choco/n, gamba/n, langostino/n, camarón/n, cigala/n, bogavante/n,
      langosta/n, centollo/n, cangrejo/n, nécora/n, mejillón/n, almeja/n, berberecho/n, ostra/n, vieira/n,
      zamburiña/n, percebe/n, caracol/n, verdura/n, hortaliza/n, patata/n, papa/n, tomate/n, cebolla/n, pimiento/n,
      berenjena/n, calabacín/n, calabaza/n, alcachofa/n, espárrago/n, espinaca/n, lechuga/n, seta/n, champiñón/n,
      hongo/n, trufa/n, aguacate/n, palta/n, aceituna/n, borraja/n, menestra/n, escalivada/n, pisto/n, fruta/n,
      fresa/n, manzana/n, piña/n, melón/n, tarta/n, pastel/n, torta/n, bizcocho/n, flan/n, natilla/n, torrija/n,
      mousse/n, tiramisú/n, brownie/n, coulant/n, sorbete/n, chocolate/n, yogur/n, galleta/n, churro/n, cruasán/n,
      croissant/n, magdalena/n, bollería/n, repostería/n, alfajor/n, taco/n, burrito/n, quesadilla/n, enchilada/n,
      fajita/n, nachos, guacamole/n, tamal/n, pozole/n, chilaquil/n, arepa/n, pupusa/n, patacón/n, tostón/n,
      sancocho/n, ajiaco/n, anticucho/n, choripán/n, provoleta/n, cochinita/n, mofongo/n, (~se|te|la|que|no) tapa,
      tapas, foie, foie gras, (la|buena) brasa, matambre, pica pica, navajas, tira de asado, rollitos de primavera, trigueros, musclos, cremas catalanas, tabla/n de quesos|embutidos|ibéricos,
      detalle de la casa, steak tartar|tartare, boletus, callos, migas, bravas, patatas|papas bravas|fritas,
      huevos rotos|estrellados, rabo de toro, secreto|presa|pluma ibérico|ibérica, ibéricos, (la|una|de) dorada,
      (el|un|los|del|de|sus) helado|helados, (el|un|buen|del) asado|género,
      (los|sus) dulces|primeros|segundos|principales (~días|meses|minutos|usos|años),
      primer|primeros|segundo|segundos plato/n, plato/n principal/n, (las) entradas, materia/n prima/n,
      producto/n fresco/adj|local/adj, producto/n de temporada|mercado, menú/n del día, "menú/n de? degustación",
      menú/n de temporada|mediodía|grupo|noche, menú/n diario|infantil|ejecutivo, arroz negro|caldoso|meloso, arroz con leche, crema catalana, dulce de leche,
      pan con tomate, sabor|sabores|presentación|cantidad|cantidades (~de|del), brasas,
      (<word> a la) brasa|plancha|parrilla|romana|gallega|marinera|vasca|andaluza,
      pescaditos fritos, (<word> al) horno|ajillo|vapor|pilpil,
      risoto/n, rissoto/n, carpacho/n, carpacio/n, ragú/n, ragout/n, medallón/n, tournedó/n, turnedó/n, escalopín/n,
      redondo de, rabo/n, manitas, oreja (de|a), riñones, hígado/n, mollete/n, chapata/n, focaccia/n, calzone/n, coca/n (de),
      tortellini/n, tagliatelle/n, fettuccine/n, gnocchi/n, penne, pappardelle, carbonara/n, boloñesa/n, pesto/n,
      brandada/n, esqueixada/n, suquet/n, zarzuela (de), caldereta/n, marmitako/n, ajoarriero/n, pochas, verdinas, fabes,
      pote/n, escudella/n, vichyssoise, crema/n de calabaza|calabacín|verduras|marisco|setas|puerros|espárragos,
      salpicón/n, pipirrana/n, escabeche/n, adobo/n, ahumados, encurtidos, salazones, mojama/n, huevas, caviar,
      erizo/n, coquina/n, chirla/n, carabinero/n, gambón/n, quisquilla/n, chopito/n, puntillita/n, rabas, chanquete/n,
      angula/n, gula/n, anguila/n, bonito del norte, mero (<copula>|a|al|con), emperador, pez espada|mantequilla, dentón/n,
      urta/n, pargo/n, huachinango/n, róbalo/n, congrio/n, caballa/n, txangurro/n, txuleta/n, txuletón/n, chistorra/n,
      fuet, salchichón/n, fiambre/n, chicharrón/n, codillo/n, jarrete/n, osobuco/n, picaña/n, vacío (<copula>), roastbeef,
      venado/n, corzo/n, liebre/n, faisán/n, pularda/n, capón/n, picantón/n, flamenquín/n, sanjacobo/n, nugget/n,
      perrito/n caliente/n, burger/n, wrap/n, bagel/n, poke, bao/n, dim sum, noodles, yakisoba/n, yakitori/n, uramaki/n,
      temaki/n, edamame/n, miso, tofu, samosa/n, naan, tandoori, tajín/n, musaka/n, fondue/n, raclette/n, quiche/n,
      tiradito/n, causa limeña, ají de gallina, lomo saltado, mole/n, gordita/n, tlayuda/n, carnitas, barbacoa/n,
      humita/n, locro/n, chivito/n, tequeño/n, cachapa/n, yuca/n, cardo/n, acelga/n, guisante/n, haba/n, coliflor/n,
      brócoli/n, zanahoria/n, remolacha/n, rúcula/n, cogollo/n, níscalo/n, rovellón/n, piquillo/n, romesco/n,
      cheesecake/n, tatin, crumble/n, panacota/n, panna cotta, profiterol/n, filloa/n, cuajada/n, sobao/n, turrón/n,
      merengue/n, suflé/n, soufflé/n, bombón/n, macedonia/n, tocinillo/n, tocino de cielo, leche frita, tortita/n,
      petit|petits four|fours, mermelada/n, mantequilla/n, cereales, entremés/n, picoteo/n, tapeo/n, tapita/n,
      platillo/n, sugerencias, emplatado/n, fogones, (el|su) producto (de temporada|mercado), materias primas, producto/n (elaborado/adj|cocinado/adj),
      buffet|bufé|bufet libre, media pensión, pensión completa, (de|el|un) primero|segundo (<comma>|<copula>),
      punto/n de cocción, ensalada/n mixta|césar|verde|templada|griega, tortilla/n española|francesa,
      jamón|cerdo|lomo|embutido/n ibérico/n|serrano, atún rojo, gamba/n roja/n|blanca/n, salmón ahumado|marinado,
      cocina|comida tradicional|mediterránea|italiana|japonesa|china|mexicana|vasca|catalana|gallega|peruana|india|asiática
    ]
    implied_by: [
      rico/adj, delicioso/adj, sabroso/adj, exquisito/adj, apetitoso/adj, suculento/adj, jugoso/adj, tierno/adj,
      crujiente/adj, cremoso/adj, casero/adj, fresco/adj, abundante/adj, insípido/adj, soso/adj, insulso/adj,
      salado/adj, grasiento/adj, aceitoso/adj, rancio/adj, crudo/adj, quemado/adj, recalentado/adj, correoso/adj,
      empalagoso/adj, incomible/adj, incomestible/adj, cocinado/adj, elaborado/adj, condimentado/adj, sazonado/adj,
      presentado/adj, comer|comimos|comí|come|comido|comen|comes|comiendo|comieron, "cenar/v|almorzar/v|desayunar/v (muy|súper|bastante? <manner>)", degustar/v, saborear/v,
      "(comer|comimos|comí|come|comido|comen|comes|cenar/v|almorzar/v|desayunar/v muy|súper|bastante?) <manner>", en su punto, de rechupete,
      probamos|probé, paladar, jugosidad, frescura, culinario/adj, gastronómico/adj, sabían|sabía a,
      chupar/v|chuparse|chuparte los dedos, delicia|delicias|manjar|manjares, con hambre, saber/v a
    ]
  cleanliness:
    name: Limpieza
    terms: [
      limpieza/n, higiene/n, suciedad/n, polvo/n, mancha/n, moho/n, mugre/n, cucaracha/n, chinche/n, olor/n,
      servicio|personal de limpieza,
      hormigas, bichos, insectos, telaraña/n, pelusa/n
    ]
    implied_by: [
      huele|huelen|olía|olían, apestar/v
    ]
    named_by: [
      pelo/n, (~sonido|audio|imagen|diseño|interfaz ~sonido|audio|imagen|diseño|interfaz) limpio/adj, sucio/adj,
      mugriento/adj, pulcro/adj, aseado/adj, higiénico/adj, antihigiénico/adj, polvoriento/adj, mohoso/adj,
      manchado/adj, roñoso/adj, cochambroso/adj, impoluto/adj, reluciente/adj,
      maloliente/adj, limpian|limpiaban|limpiaron, hormigas|cucarachas|chinches|bichos
    ]
  price:
    name: Precio
    terms: [
      precio/n, tarifa/n, coste/n, costo/n, factura/n, importe/n, descuento/n, suplemento/n, recargo/n, comisión/n,
      cuota/n, suscripción/n, (la) cuenta, "calidad y|/|<dash>? precio", "precio /|<dash>? calidad",
      "relación calidad y|/|<dash>? precio", "relación precio /|<dash>? calidad",
      "relación entre la? calidad y el? precio", rcp, gastos de envío,
      (buena|gran|excelente|magnífica|estupenda|súper) oferta (~de|gastronómica|culinaria|variada)
    ]
    implied_by: [
      €, cartera, iva, cobren|cobrarnos|cobrarte|cobrado, cuesta|cuestan|costó|costaba, gratis, dinero, bolsillo, euros|pesos|dólares, robo|atraco|timo|estafa, gratuito/adj
    ]
    named_by: [
      (~mala|malas|buena|buenas|la|las|su|sus|de) caro/adj, barato/adj, económico/adj, asequible/adj, costoso/adj, prohibitivo/adj, módico/adj,
      sobrepreciado/adj, cobrar/v, pagar/v, (precio/n|tarifa/n ...) alto/adj|elevado/adj,
      ganga|chollo|clavada|sablazo|dineral, (nos|me) clavaron, de precio, un riñón, un ojo de la cara,
      valer/v lo que cuesta|cuestan|pagas
    ]
