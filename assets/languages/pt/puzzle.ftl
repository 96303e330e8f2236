illegal-no-pillar = não existe pino { $pillar }
illegal-unknown-pillar = esse pino não existe
illegal-no-disc = não existe disco { $disc }
illegal-same-pillar = um movimento deve sair de { $pillar } para outro pino
illegal-empty = não há disco em { $pillar }
illegal-not-on-top = no topo de { $from } está o disco { $top }, e não o { $disc }
illegal-no-route = as regras não permitem mover de { $from } para { $to }
illegal-onto-smaller = o disco { $disc } não pode ficar sobre o disco { $smaller }
illegal-repelled = o disco { $disc } é repelido pelo disco { $under }: faces iguais se tocariam
discs-out-of-range = discs deve ser de 1 a { $limit }, e não { $discs }
same-from-and-to = from e to devem ser pinos diferentes
position-stack-count = o número de pilhas da posição é { $given }, mas o jogo tem { $wanted } pinos; escreva todas, como em 3/2,1/
position-upside-down = em { $pillar }, o disco { $upper } está sobre o disco { $lower }, que é menor; liste cada pilha de baixo para cima
position-like-faces = faces iguais se tocam em { $pillar }; ponha um b depois de todos os discos desse pino, ou de nenhum
position-has-colours = os discos só têm cores nas variantes ordenada, magnética e bicolor; escreva { $disc }, e não { $disc }b
position-unknown-disc =
    { COUNT($sizes) ->
        [1] não existe disco { $disc } em um jogo de { $sizes } tamanho
       *[other] não existe disco { $disc } em um jogo de { $sizes } tamanhos
    }
position-missing-disc = falta o disco { $disc }; coloque todos os discos de 1 a { $sizes }
position-twins-alike = é preciso distinguir os gêmeos de tamanho { $size }; escreva um como { $size } e o outro como { $size }b
position-repeated-disc = o disco { $disc } aparece mais de uma vez; só as variantes dupla, ordenada e bicolor têm gêmeos
position-needs-twins = nesta variante, o disco { $disc } deve aparecer exatamente duas vezes
too-many-discs-for-rules = com estas regras, discs deve ser de 1 a { $limit }: com mais, seriam mais de 2^128 movimentos
way-too-long = o caminho deste início a este objetivo tem mais de 2^128 movimentos; use menos discos
magnets-are-jammed = com este início, faces iguais bloqueiam todos os caminhos; vire os discos de um pino com um b
magnets-need-a-tower = na variante magnética, o objetivo deve ser uma única torre; indique o pino dela com to
search-limit-doubled = na variante dupla, o caminho mais curto entre duas posições espalhadas é achado por busca, limitada a { $limit } tamanhos; use uma única torre no início ou no objetivo
search-limit-pillars = com { $pillars } pinos, o caminho mais curto de ou para uma posição espalhada é achado por busca, limitada a { $limit } discos
no-route-leaves = as rotas { $routes } não resolvem este jogo: nenhuma sai de { $pillar }; acrescente uma
no-route-reaches = as rotas { $routes } não resolvem este jogo: nenhuma chega a { $pillar }; acrescente uma
