## A move

illegal-game-over = Партия окончена.
illegal-no-piece = В начальной лунке нет фишки.
illegal-not-your-piece = Это фишка не того игрока, чей сейчас ход.
illegal-same-hole = Ход не может закончиться там, где начался.
illegal-occupied = Эта лунка занята. Встать можно только в пустую.
illegal-out-of-reach = Туда не ведёт ни шаг, ни цепочка прыжков.
illegal-broken-chain = По этим лункам пропрыгать нельзя.
illegal-must-advance = С { $round }-го круга каждый ход должен приближать фишку к цели.
illegal-dawdling =
    Топтаться нельзя: после { $moves ->
        [one] { $moves } пустого хода
       *[other] { $moves } пустых ходов
    } в доме нужно продвинуться или сделать ход вне дома.
illegal-must-move = Пока есть ход, пропускать его нельзя.
illegal-no-clock = В этой партии нет часов, и время выйти не может.
illegal-cannot-resign = Сдаться можно только в партии вдвоём.
illegal-closed-corner = В этой партии чужие углы закрыты: фишка может встать только в свой дом или цель.
illegal-other = Правила этого не разрешают.
not-a-move = Это не ход. Ходы пишут так: k3-m5.
no-such-hole = На доске нет такой лунки.

## A record

fault-at = Строка { $line }, «{ $word }»: { $why }
fault-too-large = Запись больше 1 МБ.
fault-too-many-turns = В записи может быть не больше { $most } ходов.
fault-name-too-long = В имени может быть не больше { $most } знаков.
fault-not-text = Этот файл — не текст или записан в незнакомой кодировке.
fault-bad-tag = Тег должен выглядеть так: [Имя "значение"].
fault-repeated-tag = Этот тег уже задан с другим значением.
fault-late-tag = Теги пишут перед ходами, а в файле может быть только одна партия.
fault-open-comment = У этого комментария нет закрывающей скобки.
fault-position-row = Ошибка в { $row }-м ряду сверху. Нужны 17 рядов из точек и цифр от 1 до 6 через /.
fault-lose-needs-two = Поражение по времени возможно только в партии вдвоём.
fault-no-such-player = В конце позиции должен стоять номер игрока из этой расстановки.
fault-piece-count = Фишек цвета { $colour } здесь { $found }, а в этой расстановке нужно { $expected }.
fault-already-finished = В этой позиции игрок { $number } уже закончил.
fault-other = Это не удалось прочитать.
doubt-tag = Это не учтено. Видимо, имелся в виду тег { $tag }.
doubt-swallowed-turns = Видимо, у комментария нет закрывающей { "}" }, поэтому ходы в нём не сделаны.
doubt-skipped-turns = Эта строка пропущена, но в ней может быть ход.

## A value

bad-value = { $rule }: допустимые значения — { $allowed }.
bad-attribute = Параметр { $attribute }: «{ $value }» не подходит, взято обычное значение. Можно: { $allowed }.
allowed-numbers = 0 (выключено) или от { $least } до { $most }

## The computer

computer-broken = Компьютер перестал отвечать. Партия цела.
