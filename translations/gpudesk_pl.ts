<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
    <context>
        <name>gpudesk</name>
        <message>
            <source> GPU| PID|OWNER| GPU MEMORY| CPU| RAM| AGE|CONTAINER|COMMAND</source>
            <translation> GPU| PID|WŁAŚCICIEL| PAMIĘĆ GPU| CPU| RAM| CZAS|KONTENER|POLECENIE</translation>
        </message>
        <message>
            <source> ID|FROM|UNTIL|WHERE</source>
            <translation> ID|OD|DO|GDZIE</translation>
        </message>
        <message>
            <source> ID|USER|HOST|CARDS|FROM|UNTIL|TITLE|NOTE</source>
            <translation> ID|UŻYTKOWNIK|HOST|KARTY|OD|DO|TYTUŁ|UWAGI</translation>
        </message>
        <message>
            <source> LINE|USER|HOST|GPUS|FROM|UNTIL|TITLE|OUTCOME</source>
            <translation> WIERSZ|UŻYTKOWNIK|HOST|GPU|OD|DO|TYTUŁ|WYNIK</translation>
        </message>
        <message>
            <source> SHARE| WHOLE PROGRAM| CEILING</source>
            <translation> UDZIAŁ| CAŁY PROGRAM| GRANICA</translation>
        </message>
        <message>
            <source>"%1" cannot name a job. Start with a letter, and use at most %2 letters, digits, dots, hyphens and underscores.</source>
            <translation>„%1” nie może być nazwą zadania. Zacznij od litery i użyj do %2 liter, cyfr, kropek, łączników i podkreśleń.</translation>
        </message>
        <message>
            <source>"%1" is a spreadsheet's number for a date. Format the column as a date and time.</source>
            <translation>„%1” to liczba, którą arkusz kalkulacyjny oznacza datę. Sformatuj kolumnę jako datę i godzinę.</translation>
        </message>
        <message>
            <source>"%1" is ambiguous: it could be day-first or month-first. Write %2 or %3.</source>
            <translation>Zapis „%1” jest niejednoznaczny: pierwszy może być dzień albo miesiąc. Wpisz %2 lub %3.</translation>
        </message>
        <message>
            <source>"%1" is for the whole file. Move it above the first [heading].</source>
            <translation>„%1” dotyczy całego pliku. Przenieś ten klucz nad pierwszy [nagłówek].</translation>
        </message>
        <message>
            <source>"%1" is neither a group nor hosts of the lab. The nearest name is "%2".</source>
            <translation>„%1” nie jest ani grupą, ani hostami laboratorium. Najbliższa nazwa to „%2”.</translation>
        </message>
        <message>
            <source>"%1" is neither a login nor an e-mail address.</source>
            <translation>„%1” nie jest ani loginem, ani adresem e-mail.</translation>
        </message>
        <message>
            <source>"%1" is not a GPU model as a scheduler spells it, such as a100 or GTX480.</source>
            <translation>„%1” nie jest modelem GPU w zapisie systemu kolejkowego, takim jak a100 lub GTX480.</translation>
        </message>
        <message>
            <source>"%1" is not a date and time. Write 2027-01-11 09:00 or 11.01.2027 09:00.</source>
            <translation>„%1” nie jest datą z godziną. Wpisz 2027-01-11 09:00 lub 11.01.2027 09:00.</translation>
        </message>
        <message>
            <source>"%1" is not a date such as 2027-06-14.</source>
            <translation>„%1” nie jest datą w postaci 2027-06-14.</translation>
        </message>
        <message>
            <source>"%1" is not a duration. Write a number and a unit, such as 90m, 36h or 3d.</source>
            <translation>„%1” nie jest czasem trwania. Wpisz liczbę i jednostkę, np. 90m, 36h lub 3d.</translation>
        </message>
        <message>
            <source>"%1" is not a host name. Use letters, digits, dots, hyphens and underscores, starting with a letter or digit.</source>
            <translation>„%1” nie jest nazwą hosta. Użyj liter, cyfr, kropek, łączników i podkreśleń, zaczynając od litery lub cyfry.</translation>
        </message>
        <message>
            <source>"%1" is not a host. Write a name, a range such as des[01-18].lab, or user@host:port.</source>
            <translation>„%1” nie jest hostem. Wpisz nazwę, zakres, np. des[01-18].lab, albo user@host:port.</translation>
        </message>
        <message>
            <source>"%1" is not a kernel's name: it must end in .cu for CUDA or in .cl for OpenCL.</source>
            <translation>„%1” nie jest nazwą kernela: musi kończyć się na .cu dla CUDA lub na .cl dla OpenCL.</translation>
        </message>
        <message>
            <source>"%1" is not a kind of booking.</source>
            <translation>„%1” nie jest rodzajem rezerwacji.</translation>
        </message>
        <message>
            <source>"%1" is not a list of GPUs. Write indexes such as 0,1 or 0-3.</source>
            <translation>„%1” nie jest listą GPU. Wpisz numery, np. 0,1 lub 0-3.</translation>
        </message>
        <message>
            <source>"%1" is not a list of GPUs: a spreadsheet may have turned it into a number or a date. Format the column as text, or write the indexes with blanks: 0 1 2.</source>
            <translation>„%1” nie jest listą GPU: arkusz kalkulacyjny mógł zamienić ją na liczbę lub datę. Sformatuj kolumnę jako tekst albo oddziel numery spacjami: 0 1 2.</translation>
        </message>
        <message>
            <source>"%1" is not a list of sizes. Write whole numbers above 0 with commas only between them, such as 1024,4096, or a shape such as 256x4096.</source>
            <translation>„%1” nie jest listą rozmiarów. Wpisz liczby całkowite większe od 0, z przecinkami tylko między nimi, np. 1024,4096, albo wymiary, np. 256x4096.</translation>
        </message>
        <message>
            <source>"%1" is not a login name.</source>
            <translation>„%1” nie jest loginem.</translation>
        </message>
        <message>
            <source>"%1" is not a login name. One starts with a letter or a digit, and may also hold . _ - and @.</source>
            <translation>„%1” nie jest loginem. Login zaczyna się od litery lub cyfry i może też zawierać . _ - oraz @.</translation>
        </message>
        <message>
            <source>"%1" is not a month. Write one such as 2027-01.</source>
            <translation>„%1” nie jest miesiącem. Wpisz na przykład 2027-01.</translation>
        </message>
        <message>
            <source>"%1" is not a time.</source>
            <translation>„%1” nie jest poprawnym czasem.</translation>
        </message>
        <message>
            <source>"%1" is not a time. Write "now", or a date and time such as 2027-01-11T09:00.</source>
            <translation>„%1” nie jest poprawnym czasem. Wpisz "now" albo datę i godzinę, np. 2027-01-11T09:00.</translation>
        </message>
        <message>
            <source>"%1" is not a workload.</source>
            <translation>„%1” nie jest testem.</translation>
        </message>
        <message>
            <source>"%1" is not among your own hosts. Name one as `gpudesk setup` lists it.</source>
            <translation>„%1” nie należy do twoich własnych hostów. Podaj nazwę z listy `gpudesk setup`.</translation>
        </message>
        <message>
            <source>"%1" is not an IANA time zone. The nearest name is "%2".</source>
            <translation>„%1” nie jest strefą czasową IANA. Najbliższa nazwa to „%2”.</translation>
        </message>
        <message>
            <source>"%1" is not an amount of memory, such as 24G or 512M.</source>
            <translation>„%1” nie jest ilością pamięci, taką jak 24G lub 512M.</translation>
        </message>
        <message>
            <source>"%1" is not an e-mail address.</source>
            <translation>„%1” nie jest adresem e-mail.</translation>
        </message>
        <message>
            <source>"%1" is not an image's size in pixels, such as 1600x900.</source>
            <translation>„%1” nie jest rozmiarem obrazu w pikselach, takim jak 1600x900.</translation>
        </message>
        <message>
            <source>"%1" is not an option. Write "submit" as { partition = "gpu" }, or as the options of sbatch or qsub.</source>
            <translation>„%1” nie jest opcją. Zapisz "submit" jako { partition = "gpu" } albo jako opcje sbatch lub qsub.</translation>
        </message>
        <message>
            <source>"%1" is not the name of a Docker image.</source>
            <translation>„%1” nie jest nazwą obrazu Dockera.</translation>
        </message>
        <message>
            <source>"%1" is not the name of a Unix group.</source>
            <translation>„%1” nie jest nazwą grupy uniksowej.</translation>
        </message>
        <message>
            <source>"%1" is not the name of a node.</source>
            <translation>„%1” nie jest nazwą węzła.</translation>
        </message>
        <message>
            <source>"%1" looks like a name or a title, not a login. List only logins or e-mail addresses, or head their column "login".</source>
            <translation>„%1” wygląda na nazwisko lub tytuł, a nie na login. Podaj same loginy lub adresy e-mail albo nazwij ich kolumnę "login".</translation>
        </message>
        <message>
            <source>"%1" must be "never", or a duration with its unit, in quotes: "90s", "5m" or "2h".</source>
            <translation>„%1” musi mieć wartość "never" albo być czasem trwania z jednostką, w cudzysłowie: "90s", "5m" lub "2h".</translation>
        </message>
        <message>
            <source>"%1" must be a duration with its unit, in quotes: "20s", "90m", "36h" or "3d".</source>
            <translation>„%1” musi być czasem trwania z jednostką, w cudzysłowie: "20s", "90m", "36h" lub "3d".</translation>
        </message>
        <message>
            <source>"%1" must be a list of texts, such as ["one", "two"].</source>
            <translation>„%1” musi być listą tekstów, np. ["jeden", "dwa"].</translation>
        </message>
        <message>
            <source>"%1" must be a number from %2 to %3, without quotes.</source>
            <translation>„%1” musi być liczbą od %2 do %3, bez cudzysłowu.</translation>
        </message>
        <message>
            <source>"%1" must be a table, such as %1 = { name = "value" }.</source>
            <translation>„%1” musi być tabelą, np. %1 = { nazwa = "wartość" }.</translation>
        </message>
        <message>
            <source>"%1" must be a whole number.</source>
            <translation>„%1” musi być liczbą całkowitą.</translation>
        </message>
        <message>
            <source>"%1" must be at most "7d".</source>
            <translation>„%1” może wynosić najwyżej "7d".</translation>
        </message>
        <message>
            <source>"%1" must be from "1s" to "1h".</source>
            <translation>"%1" musi wynosić od "1s" do "1h".</translation>
        </message>
        <message>
            <source>"%1" must be text. Put its value in double quotes.</source>
            <translation>„%1” musi być tekstem. Ujmij wartość w podwójny cudzysłów.</translation>
        </message>
        <message>
            <source>"%1" must be true or false, without quotes.</source>
            <translation>„%1” musi mieć wartość true lub false, bez cudzysłowu.</translation>
        </message>
        <message>
            <source>"%1" must start with a program.</source>
            <translation>„%1” musi zaczynać się od programu.</translation>
        </message>
        <message>
            <source>"%1" names several models with a figure for %2. Choose from: %3.</source>
            <translation>„%1” pasuje do kilku modeli z wynikiem w teście %2. Do wyboru: %3.</translation>
        </message>
        <message>
            <source>"%1" needs an e-mail address such as "name@example.edu", not "%2".</source>
            <translation>„%1” wymaga adresu e-mail, np. "name@example.edu", a nie „%2”.</translation>
        </message>
        <message>
            <source>"%1", from the lab file, failed.</source>
            <translation>Polecenie „%1” z pliku laboratorium nie powiodło się.</translation>
        </message>
        <message>
            <source>"address" must be a pattern such as "{user}@example.edu", not "%1".</source>
            <translation>"address" musi być wzorcem, np. "{user}@example.edu", a nie „%1”.</translation>
        </message>
        <message>
            <source>"allow" has no effect without booking = "closed".</source>
            <translation>"allow" nie działa bez booking = "closed".</translation>
        </message>
        <message>
            <source>"booking" must be "required", "recommended", "optional" or "closed", not "%1".</source>
            <translation>"booking" musi mieć wartość "required", "recommended", "optional" lub "closed", a nie „%1”.</translation>
        </message>
        <message>
            <source>"gateway" must be an ssh_config alias or [user@]host[:port], not "%1".</source>
            <translation>"gateway" musi być aliasem z ssh_config albo mieć postać [user@]host[:port], a nie „%1”.</translation>
        </message>
        <message>
            <source>"host_key" must be a public key, such as "ssh-ed25519 AAAAC3Nza…".</source>
            <translation>"host_key" musi być kluczem publicznym, np. "ssh-ed25519 AAAAC3Nza…".</translation>
        </message>
        <message>
            <source>"logins" must be a list of login names, such as ["one", "two"].</source>
            <translation>"logins" musi być listą loginów, np. ["jeden", "dwa"].</translation>
        </message>
        <message>
            <source>"modules" takes names such as "cuda/11.8". Put options into "setup".</source>
            <translation>"modules" przyjmuje nazwy takie jak "cuda/11.8". Opcje umieść w "setup".</translation>
        </message>
        <message>
            <source>"password_file" needs a "login" to go with it.</source>
            <translation>"password_file" wymaga też klucza "login".</translation>
        </message>
        <message>
            <source>"quiet_period" can be at most "12h".</source>
            <translation>"quiet_period" może wynosić najwyżej "12h".</translation>
        </message>
        <message>
            <source>"release_idle_after" must be longer than "idle_grace" (%1), when the holder is warned.</source>
            <translation>"release_idle_after" musi być dłuższe niż "idle_grace" (%1), po którym właściciel dostaje ostrzeżenie.</translation>
        </message>
        <message>
            <source>"scheduler" must be "slurm" or "gridengine", not "%1".</source>
            <translation>"scheduler" musi mieć wartość "slurm" lub "gridengine", a nie „%1”.</translation>
        </message>
        <message>
            <source>"sendmail" must be true or the path of the program, without options.</source>
            <translation>"sendmail" musi mieć wartość true albo być ścieżką programu, bez opcji.</translation>
        </message>
        <message>
            <source>"smtp" must be like "smtp://mail.example.edu:587" or "smtps://mail.example.edu", without a user or password.</source>
            <translation>"smtp" musi mieć postać "smtp://mail.example.edu:587" lub "smtps://mail.example.edu", bez użytkownika i hasła.</translation>
        </message>
        <message>
            <source>"ssh" must be an ssh_config alias or [user@]host[:port], not "%1".</source>
            <translation>"ssh" musi być aliasem z ssh_config albo mieć postać [user@]host[:port], a nie „%1”.</translation>
        </message>
        <message>
            <source>"submit" has no effect without "scheduler".</source>
            <translation>"submit" nie działa bez "scheduler".</translation>
        </message>
        <message>
            <source>"tensorhive" must be the address of its web app, such as "https://gpu.example.org/tensorhive/", without a user or password.</source>
            <translation>"tensorhive" musi być adresem jego aplikacji WWW, np. "https://gpu.example.org/tensorhive/", bez użytkownika i hasła.</translation>
        </message>
        <message>
            <source>%1
A: %2
B: %3
%4</source>
            <translation>%1
A: %2
B: %3
%4</translation>
        </message>
        <message>
            <source>%1
It has run on %2 for %3. What it has not saved will be lost.</source>
            <translation>%1
Działa na %2 już %3. To, czego nie zapisał, przepadnie.</translation>
        </message>
        <message>
            <source>%1 % busy</source>
            <translation>obciążenie %1 %</translation>
        </message>
        <message>
            <source>%1 % mean utilisation</source>
            <translation>średnie obciążenie %1 %</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <comment>how many results have a verdict</comment>
            <translation>%2 (%1)</translation>
        </message>
        <message>
            <source>%1 %2  %3, %4 J a run</source>
            <translation>%1 %2  %3, %4 J na wykonanie</translation>
        </message>
        <message>
            <source>%1 %2 free</source>
            <translation>%1: wolne %2</translation>
        </message>
        <message>
            <source>%1 (%2 of %3)</source>
            <translation>%1 (%2 z %3)</translation>
        </message>
        <message numerus="yes">
            <source>%1 (%n thread(s))</source>
            <translation>
                <numerusform>%1 (%n wątek)</numerusform>
                <numerusform>%1 (%n wątki)</numerusform>
                <numerusform>%1 (%n wątków)</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 (a wrong answer)</source>
            <translation>%1 (błędny wynik)</translation>
        </message>
        <message>
            <source>%1 (continued)</source>
            <translation>%1 (cd.)</translation>
        </message>
        <message>
            <source>%1 (disturbed)</source>
            <translation>%1 (zakłócony)</translation>
        </message>
        <message>
            <source>%1 (missing: %2)</source>
            <translation>%1 (brakuje: %2)</translation>
        </message>
        <message>
            <source>%1 (not saved)</source>
            <translation>%1 (niezapisany)</translation>
        </message>
        <message>
            <source>%1 (this computer)</source>
            <translation>%1 (ten komputer)</translation>
        </message>
        <message>
            <source>%1 GFLOP/s at %2 operations a byte: %3 of the roof</source>
            <translation>%1 GFLOP/s przy %2 op. na bajt: %3 pułapu</translation>
        </message>
        <message>
            <source>%1 GPU %2</source>
            <translation>%1 GPU %2</translation>
        </message>
        <message>
            <source>%1 GiB or more</source>
            <translation>Co najmniej %1 GiB</translation>
        </message>
        <message>
            <source>%1 Going on with the other hosts.</source>
            <translation>%1 Pozostałe hosty są przetwarzane dalej.</translation>
        </message>
        <message>
            <source>%1 Job %2 stays with the scheduler of %3, and its results can be collected later.</source>
            <translation>%1 Zadanie %2 zostaje w systemie kolejkowym na %3, a jego wyniki można odebrać później.</translation>
        </message>
        <message>
            <source>%1 Let the check book it: --book, or the box in the window.</source>
            <translation>%1 Pozwól zarezerwować je na czas kontroli: opcją --book albo polem wyboru w oknie.</translation>
        </message>
        <message>
            <source>%1 No other %2 did the same work undisturbed.</source>
            <translation>%1 Żadna inna karta %2 nie wykonała tej samej pracy bez zakłóceń.</translation>
        </message>
        <message>
            <source>%1 No slot starts by then.</source>
            <translation>%1 Do tego czasu nie zaczyna się żaden wolny termin.</translation>
        </message>
        <message>
            <source>%1 Not judged: %2.</source>
            <translation>%1 Bez oceny: %2.</translation>
        </message>
        <message>
            <source>%1 Run a benchmark, or name the runs to compare, such as the shipped one: %2</source>
            <translation>%1 Uruchom benchmark albo wskaż pomiary do porównania, np. ten dołączony do programu: %2</translation>
        </message>
        <message>
            <source>%1 SMs</source>
            <translation>%1 SM</translation>
        </message>
        <message>
            <source>%1 So no kernel was run there.</source>
            <translation>%1 Dlatego nie uruchomiono tam kernela.</translation>
        </message>
        <message>
            <source>%1 That is %2 % of its fastest twin, GPU %3 of %4. Under %5 % counts as slow.</source>
            <translation>%1 To %2 % wyniku najszybszej bliźniaczej karty, GPU %3 na %4. Wynik poniżej %5 % uznaje się za zbyt niski.</translation>
        </message>
        <message>
            <source>%1 The job may be in the queue all the same.</source>
            <translation>%1 Mimo to zadanie może być w kolejce.</translation>
        </message>
        <message>
            <source>%1 The lab file is that of last time.</source>
            <translation>%1 Użyto pliku laboratorium z poprzedniego razu.</translation>
        </message>
        <message>
            <source>%1 The readings are TensorHive's.</source>
            <translation>%1 Odczyty pochodzą z TensorHive.</translation>
        </message>
        <message>
            <source>%1 The unfinished %2 is left, and can be deleted.</source>
            <translation>%1 Został niedokończony plik %2, który można usunąć.</translation>
        </message>
        <message>
            <source>%1 What is shown comes from %2.</source>
            <translation>%1 Pokazane dane podaje %2.</translation>
        </message>
        <message>
            <source>%1 against %2</source>
            <translation>%1 kontra %2</translation>
        </message>
        <message>
            <source>%1 ago</source>
            <translation>%1 temu</translation>
        </message>
        <message>
            <source>%1 already has:

%2</source>
            <translation>%1 już zawiera:

%2</translation>
        </message>
        <message numerus="yes">
            <source>%1 and %n later date(s)</source>
            <translation>
                <numerusform>%1 i %n późniejszy termin</numerusform>
                <numerusform>%1 i %n późniejsze terminy</numerusform>
                <numerusform>%1 i %n późniejszych terminów</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 and you</source>
            <translation>%1 i ty</translation>
        </message>
        <message>
            <source>%1 as the gateway</source>
            <translation>%1 jako brama</translation>
        </message>
        <message>
            <source>%1 at %2</source>
            <translation>%1 (%2)</translation>
        </message>
        <message>
            <source>%1 at a stretch, and %2 count as one: on %3 that makes %4.</source>
            <translation>%1 bez przerwy, a %2 liczą się jako jedna: na %3 daje to %4.</translation>
        </message>
        <message>
            <source>%1 at work</source>
            <translation>%1 pracy</translation>
        </message>
        <message>
            <source>%1 belongs to a cluster, where jobs must go through the scheduler.</source>
            <translation>Host %1 należy do klastra, w którym zadania muszą przechodzić przez system kolejkowy.</translation>
        </message>
        <message>
            <source>%1 bits</source>
            <translation>%1 bit</translation>
        </message>
        <message>
            <source>%1 bookings on %2</source>
            <translation>rezerwacje na %2 (%1)</translation>
        </message>
        <message>
            <source>%1 bytes</source>
            <translation>%1 B</translation>
        </message>
        <message>
            <source>%1 can prove its identity only with outdated signatures (%2). If its SSH server cannot be updated, allow them for this host alone: in ~/.ssh/config, under "Host %3", add "HostKeyAlgorithms +ssh-rsa" and "PubkeyAcceptedAlgorithms +ssh-rsa".</source>
            <translation>Host %1 potrafi potwierdzić tożsamość tylko przestarzałymi podpisami (%2). Jeśli nie da się zaktualizować jego serwera SSH, dopuść je tylko dla tego hosta: w ~/.ssh/config, pod "Host %3", dodaj "HostKeyAlgorithms +ssh-rsa" i "PubkeyAcceptedAlgorithms +ssh-rsa".</translation>
        </message>
        <message>
            <source>%1 cannot be booked: %2 gives out its cluster's GPUs.</source>
            <translation>Hosta %1 nie można rezerwować: GPU jego klastra przydziela %2.</translation>
        </message>
        <message>
            <source>%1 cannot be read as an SSH key without a passphrase. Remove it to get a new one, which the hosts must then be given.</source>
            <translation>Pliku %1 nie da się odczytać jako klucza SSH bez hasła. Usuń go, aby powstał nowy, który trzeba potem przekazać hostom.</translation>
        </message>
        <message>
            <source>%1 corrected</source>
            <translation>skorygowane: %1</translation>
        </message>
        <message>
            <source>%1 could not be searched to its end, and may hold more of yours.</source>
            <translation>Katalogu %1 nie udało się przeszukać do końca i może w nim być więcej twoich plików.</translation>
        </message>
        <message>
            <source>%1 could not compile %2:</source>
            <translation>%1 nie może skompilować %2:</translation>
        </message>
        <message>
            <source>%1 cut at the @</source>
            <translation>obcięte przy znaku @: %1</translation>
        </message>
        <message>
            <source>%1 describes no lab. Give it a [[hosts]] entry for each host.</source>
            <translation>Plik %1 nie opisuje laboratorium. Dodaj wpis [[hosts]] dla każdego hosta.</translation>
        </message>
        <message>
            <source>%1 did not answer %2 in time.</source>
            <translation>Host %1 nie odpowiedział na czas na %2.</translation>
        </message>
        <message>
            <source>%1 did not answer in time.</source>
            <translation>Host %1 nie odpowiedział na czas.</translation>
        </message>
        <message>
            <source>%1 did not answer within %2.</source>
            <translation>Host %1 nie odpowiadał przez %2.</translation>
        </message>
        <message>
            <source>%1 did not answer within %2. Check that the host is on, and your network or VPN.</source>
            <translation>%1 nie odpowiadał przez %2. Sprawdź, czy host jest włączony, a także swoją sieć lub VPN.</translation>
        </message>
        <message>
            <source>%1 did not answer within %2. The host may be overloaded, or its driver hung.</source>
            <translation>Program %1 nie odpowiadał przez %2. Host może być przeciążony albo zawiesił się jego sterownik.</translation>
        </message>
        <message>
            <source>%1 did not finish (%2). %3</source>
            <translation>%1 nie zakończył działania (%2). %3</translation>
        </message>
        <message>
            <source>%1 did not finish in time.</source>
            <translation>Program %1 nie zakończył się na czas.</translation>
        </message>
        <message>
            <source>%1 does not answer as that of %2 does (%3). Check "scheduler" in the lab file.</source>
            <translation>%1 nie odpowiada tak, jak powinien w systemie %2 (%3). Sprawdź "scheduler" w pliku laboratorium.</translation>
        </message>
        <message>
            <source>%1 does not compile. %2</source>
            <translation>%1 nie kompiluje się. %2</translation>
        </message>
        <message>
            <source>%1 does not exist in %2: the clock change skips it.</source>
            <translation>Godzina %1 nie istnieje w strefie %2: pomija ją zmiana czasu.</translation>
        </message>
        <message>
            <source>%1 does not let the server's key in as %2.</source>
            <translation>Host %1 nie przyjmuje klucza serwera dla konta %2.</translation>
        </message>
        <message>
            <source>%1 does not offer SFTP. Ask its administrator.</source>
            <translation>Host %1 nie udostępnia SFTP. Zapytaj jego administratora.</translation>
        </message>
        <message>
            <source>%1 does not permit you %2 of %3 for %4.</source>
            <translation>%1 nie daje ci dostępu do %2 na %3 w terminie %4.</translation>
        </message>
        <message>
            <source>%1 does not say which GPUs to book. Give --host and --gpus.</source>
            <translation>Plik %1 nie podaje, które GPU zarezerwować. Podaj --host i --gpus.</translation>
        </message>
        <message>
            <source>%1 does not say which of the node's GPUs are in use.</source>
            <translation>%1 nie podaje, które GPU węzła są w użyciu.</translation>
        </message>
        <message>
            <source>%1 does not see it.</source>
            <translation>%1 go nie widzi.</translation>
        </message>
        <message>
            <source>%1 excludes %2</source>
            <translation>%1 wyklucza %2</translation>
        </message>
        <message>
            <source>%1 exists already, and is left as it is. Choose another name.</source>
            <translation>Plik %1 już istnieje i pozostaje bez zmian. Wybierz inną nazwę.</translation>
        </message>
        <message>
            <source>%1 exists already.</source>
            <translation>%1 już istnieje.</translation>
        </message>
        <message>
            <source>%1 exists and is not a socket. Choose another --socket.</source>
            <translation>%1 istnieje i nie jest gniazdem. Podaj inne w --socket.</translation>
        </message>
        <message>
            <source>%1 failed with status %2 and said: “%3”.</source>
            <translation>Program %1 zakończył się kodem %2 i komunikatem: „%3”.</translation>
        </message>
        <message>
            <source>%1 fails at the step "%2".</source>
            <translation>Host %1 nie przechodzi kroku „%2”.</translation>
        </message>
        <message>
            <source>%1 free of %2</source>
            <translation>wolne %1 z %2</translation>
        </message>
        <message>
            <source>%1 gave a wrong answer on %2. %3</source>
            <translation>%1: błędny wynik na %2. %3</translation>
        </message>
        <message>
            <source>%1 gave the right answer on %2.</source>
            <translation>%1: poprawny wynik na %2.</translation>
        </message>
        <message>
            <source>%1 gives a wrong answer (%2). %3</source>
            <translation>%1 daje błędny wynik (%2). %3</translation>
        </message>
        <message>
            <source>%1 got no message on a terminal of %2. %3</source>
            <translation>Użytkownikowi %1 nie wyświetlono komunikatu na terminalu hosta %2. %3</translation>
        </message>
        <message>
            <source>%1 h</source>
            <translation>%1 h</translation>
        </message>
        <message>
            <source>%1 had started already, and is left alone.</source>
            <translation>%1 już wystartowało i pozostaje bez zmian.</translation>
        </message>
        <message>
            <source>%1 happens twice in %2 because of the clock change. Write %3 or %4.</source>
            <translation>Godzina %1 występuje w strefie %2 dwa razy z powodu zmiany czasu. Wpisz %3 lub %4.</translation>
        </message>
        <message>
            <source>%1 has banned you from booking GPUs, and from running benchmarks and jobs, until %2. The reason is:</source>
            <translation>Administrator (%1) zablokował ci rezerwowanie GPU oraz uruchamianie benchmarków i zadań do %2. Powód:</translation>
        </message>
        <message>
            <source>%1 has booked %2 of %3 for %4, and this run may take %5.</source>
            <translation>%1 ma rezerwację %2 na %3 w terminie %4, a ten pomiar może potrwać %5.</translation>
        </message>
        <message>
            <source>%1 has booked %2 of %3 for %4.</source>
            <translation>%1 ma rezerwację %2 na %3 w terminie %4.</translation>
        </message>
        <message>
            <source>%1 has booked %2 of %3 until %4.</source>
            <translation>%1 ma rezerwację %2 na %3 do %4.</translation>
        </message>
        <message>
            <source>%1 has booked %2, as booking %3.</source>
            <translation>%1 ma rezerwację %3: %2.</translation>
        </message>
        <message>
            <source>%1 has booked %2.</source>
            <translation>%1 ma rezerwację: %2.</translation>
        </message>
        <message>
            <source>%1 has changes that are not saved.</source>
            <translation>Plik %1 ma niezapisane zmiany.</translation>
        </message>
        <message>
            <source>%1 has fallen silent.</source>
            <translation>Serwer %1 zamilkł.</translation>
        </message>
        <message>
            <source>%1 has given it to no job.</source>
            <translation>%1 nie przydzielił go żadnemu zadaniu.</translation>
        </message>
        <message>
            <source>%1 has had more cards than it has now, and must answer once to tell them apart.</source>
            <translation>Host %1 miał więcej kart niż teraz i musi raz odpowiedzieć, aby dało się je rozróżnić.</translation>
        </message>
        <message>
            <source>%1 has lifted your ban. You can book GPUs and run benchmarks and jobs again.</source>
            <translation>Twoja blokada została zdjęta (%1). Znów możesz rezerwować GPU oraz uruchamiać benchmarki i zadania.</translation>
        </message>
        <message>
            <source>%1 has moved with its booking on %2. %3</source>
            <translation>%1 zostało przeniesione razem z rezerwacją na %2. %3</translation>
        </message>
        <message>
            <source>%1 has no "scheduler" in the lab file.</source>
            <translation>Host %1 nie ma klucza "scheduler" w pliku laboratorium.</translation>
        </message>
        <message>
            <source>%1 has no GPU %2. It has %3.</source>
            <translation>Host %1 nie ma GPU %2. Ma: %3.</translation>
        </message>
        <message>
            <source>%1 has no e-mail address. Give them an "email" under [people] in the lab file.</source>
            <translation>%1 nie ma adresu e-mail. Dodaj tej osobie "email" w sekcji [people] pliku laboratorium.</translation>
        </message>
        <message>
            <source>%1 has no environment "%2". Choose from: %3.</source>
            <translation>Host %1 nie ma środowiska „%2”. Do wyboru: %3.</translation>
        </message>
        <message>
            <source>%1 has no kernel %2.</source>
            <translation>Plik %1 nie zawiera kernela %2.</translation>
        </message>
        <message>
            <source>%1 has no ledger that this account can read. Name the server's data folder with --data, and run this under the server's account.</source>
            <translation>W %1 nie ma rejestru rezerwacji, który to konto może odczytać. Wskaż katalog danych serwera opcją --data i uruchom to polecenie na koncie serwera.</translation>
        </message>
        <message>
            <source>%1 has no scheduler to ask for nodes, CPUs or GPUs. A job there gets the GPUs of your booking.</source>
            <translation>Host %1 nie ma systemu kolejkowego, który przydzielałby węzły, CPU lub GPU. Zadanie dostaje tam GPU z twojej rezerwacji.</translation>
        </message>
        <message>
            <source>%1 has no scheduler, and so no nodes to reserve. Book its GPUs.</source>
            <translation>Host %1 nie ma systemu kolejkowego, więc nie ma węzłów do rezerwacji. Zarezerwuj jego GPU.</translation>
        </message>
        <message>
            <source>%1 has no such GPUs.</source>
            <translation>Host %1 nie ma takich GPU.</translation>
        </message>
        <message numerus="yes">
            <source>%1 has no working GPU %2. It reports %n GPU(s).</source>
            <translation>
                <numerusform>Host %1 nie ma działającego GPU %2. Zgłasza %n GPU.</numerusform>
                <numerusform>Host %1 nie ma działającego GPU %2. Zgłasza %n GPU.</numerusform>
                <numerusform>Host %1 nie ma działającego GPU %2. Zgłasza %n GPU.</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 has none</source>
            <translation>%1 ich nie obsługuje</translation>
        </message>
        <message>
            <source>%1 has not told the UUIDs of these cards, so they are chosen by number. Check that your program gets the right ones.</source>
            <translation>Host %1 nie podał UUID tych kart, więc są wybierane po numerze. Sprawdź, czy program dostaje właściwe.</translation>
        </message>
        <message>
            <source>%1 hosts</source>
            <translation>Hosty: %1</translation>
        </message>
        <message>
            <source>%1 idle</source>
            <translation>%1 bezczynności</translation>
        </message>
        <message>
            <source>%1 idle, %2 unobserved</source>
            <translation>bezczynne %1, bez odczytu %2</translation>
        </message>
        <message>
            <source>%1 in the last hour</source>
            <translation>%1 w ostatniej godzinie</translation>
        </message>
        <message>
            <source>%1 in the queue</source>
            <translation>w kolejce jako %1</translation>
        </message>
        <message>
            <source>%1 is %2 but should be %3.</source>
            <translation>%1: jest %2, a powinno być %3.</translation>
        </message>
        <message>
            <source>%1 is %2, but must be at least 1.</source>
            <translation>%1 wynosi %2, a musi wynosić co najmniej 1.</translation>
        </message>
        <message>
            <source>%1 is CUDA, but the run has no CUDA device.</source>
            <translation>Plik %1 jest napisany w CUDA, a pomiar nie obejmuje urządzenia CUDA.</translation>
        </message>
        <message>
            <source>%1 is OpenCL, but the run has no OpenCL device.</source>
            <translation>Plik %1 jest napisany w OpenCL, a pomiar nie obejmuje urządzenia OpenCL.</translation>
        </message>
        <message>
            <source>%1 is a node of a cluster, and is reached only through jobs on %2.</source>
            <translation>%1 to węzeł klastra, dostępny tylko przez zadania na %2.</translation>
        </message>
        <message>
            <source>%1 is banned until %2, for this reason: “%3”.</source>
            <translation>%1 ma blokadę do %2. Powód: „%3”.</translation>
        </message>
        <message>
            <source>%1 is banned until %2.</source>
            <translation>%1 ma blokadę do %2.</translation>
        </message>
        <message>
            <source>%1 is closed to %2.</source>
            <translation>Host %1 jest zamknięty dla użytkownika %2.</translation>
        </message>
        <message>
            <source>%1 is closed to %2. Ask %3.</source>
            <translation>Host %1 jest zamknięty dla użytkownika %2. Kontakt: %3.</translation>
        </message>
        <message>
            <source>%1 is closed to general use, and you have no booking there.</source>
            <translation>Host %1 jest zamknięty dla ogółu użytkowników, a nie masz tam rezerwacji.</translation>
        </message>
        <message>
            <source>%1 is closed to you.</source>
            <translation>Host %1 jest dla ciebie zamknięty.</translation>
        </message>
        <message>
            <source>%1 is damaged, or is not a benchmark run: %2.</source>
            <translation>Plik %1 jest uszkodzony albo nie zawiera pomiaru: %2.</translation>
        </message>
        <message>
            <source>%1 is damaged.</source>
            <translation>Plik %1 jest uszkodzony.</translation>
        </message>
        <message>
            <source>%1 is damaged. Remove it, and set up your lab again.</source>
            <translation>Plik %1 jest uszkodzony. Usuń go i skonfiguruj laboratorium od nowa.</translation>
        </message>
        <message>
            <source>%1 is empty.</source>
            <translation>Plik %1 jest pusty.</translation>
        </message>
        <message>
            <source>%1 is empty. Start from a workload's naive version.</source>
            <translation>Plik %1 jest pusty. Zacznij od naiwnej wersji któregoś testu.</translation>
        </message>
        <message>
            <source>%1 is from a newer gpudesk.</source>
            <translation>Plik %1 pochodzi z nowszej wersji gpudesk.</translation>
        </message>
        <message>
            <source>%1 is here already, as run %2.</source>
            <translation>%1 już tu jest, jako pomiar %2.</translation>
        </message>
        <message>
            <source>%1 is missing. Build or install gpudesk again.</source>
            <translation>Brakuje %1. Zbuduj lub zainstaluj gpudesk ponownie.</translation>
        </message>
        <message>
            <source>%1 is no longer banned.</source>
            <translation>%1 nie ma już blokady.</translation>
        </message>
        <message>
            <source>%1 is not UTF-8 text. Save it with the encoding UTF-8.</source>
            <translation>%1 nie jest tekstem w UTF-8. Zapisz go w kodowaniu UTF-8.</translation>
        </message>
        <message>
            <source>%1 is not a backup of gpudesk-server, and is left as it is.</source>
            <translation>%1 nie jest kopią zapasową programu gpudesk-server i pozostaje bez zmian.</translation>
        </message>
        <message>
            <source>%1 is not a ledger of gpudesk, or an empty one.</source>
            <translation>%1 nie jest rejestrem rezerwacji gpudesk albo jest pusty.</translation>
        </message>
        <message>
            <source>%1 is not a text file. Save the kernel's source as UTF-8.</source>
            <translation>%1 nie jest plikiem tekstowym. Zapisz źródło kernela w UTF-8.</translation>
        </message>
        <message>
            <source>%1 is not banned.</source>
            <translation>%1 nie ma blokady.</translation>
        </message>
        <message>
            <source>%1 is not contacted, because of --offline, --demo or "offline = true" in the lab file.</source>
            <translation>Nie łączono się z %1 z powodu --offline, --demo lub "offline = true" w pliku laboratorium.</translation>
        </message>
        <message>
            <source>%1 is not contacted, so only this computer can be measured.</source>
            <translation>Z %1 nie ma połączenia, więc zmierzyć można tylko ten komputer.</translation>
        </message>
        <message>
            <source>%1 is over the limit of %2 MiB.</source>
            <translation>Plik %1 przekracza limit %2 MiB.</translation>
        </message>
        <message>
            <source>%1 is part of a cluster, where kernels run only as jobs.</source>
            <translation>Host %1 należy do klastra, w którym kernele działają tylko jako zadania.</translation>
        </message>
        <message>
            <source>%1 is required</source>
            <translation>Trzeba podać %1</translation>
        </message>
        <message>
            <source>%1 is right (%2): %3</source>
            <translation>%1 liczy poprawnie (%2): %3</translation>
        </message>
        <message>
            <source>%1 is still using a booked GPU.</source>
            <translation>%1 wciąż używa zarezerwowanego GPU.</translation>
        </message>
        <message>
            <source>%1 is the server's own ledger.</source>
            <translation>%1 to własny rejestr rezerwacji serwera.</translation>
        </message>
        <message>
            <source>%1 is the variant "own", which is not among those chosen.</source>
            <translation>%1 to wariant "own", którego nie ma wśród wybranych.</translation>
        </message>
        <message>
            <source>%1 is too old: it lacks %2.</source>
            <translation>Biblioteka %1 jest za stara: brakuje w niej %2.</translation>
        </message>
        <message>
            <source>%1 is using a GPU that you have booked on %2</source>
            <translation>%1 używa twojego zarezerwowanego GPU na %2</translation>
        </message>
        <message>
            <source>%1 is withdrawn. %2</source>
            <translation>%1 zostało wycofane. %2</translation>
        </message>
        <message>
            <source>%1 keeps a booking for at least %2, so this one lasts until %3.</source>
            <translation>W %1 rezerwacja trwa co najmniej %2, więc ta potrwa do %3.</translation>
        </message>
        <message>
            <source>%1 keeps these bookings, of %2 to %3 each. It does not permit you the hatched times. The lab file's rules are only advice here.</source>
            <translation>Te rezerwacje prowadzi %1: najkrótsza trwa %2, a najdłuższa %3. W zakreskowanych godzinach nie masz tam uprawnień. Zasady z pliku laboratorium są tu tylko wskazówką.</translation>
        </message>
        <message>
            <source>%1 kernel only</source>
            <translation>%1 sam kernel</translation>
        </message>
        <message>
            <source>%1 knows no GPU of %2.</source>
            <translation>%1 nie zna żadnego GPU hosta %2.</translation>
        </message>
        <message>
            <source>%1 leads most at %2: %3 as fast.</source>
            <translation>%1 ma największą przewagę w teście %2: %3.</translation>
        </message>
        <message>
            <source>%1 lets in only those who have a job on it. It said: %2</source>
            <translation>Host %1 wpuszcza tylko tych, którzy mają na nim zadanie. Jego odpowiedź: %2</translation>
        </message>
        <message>
            <source>%1 listed over the limit of %2 GPUs.</source>
            <translation>Program %1 wymienił więcej niż dozwolone %2 GPU.</translation>
        </message>
        <message>
            <source>%1 lists nobody.</source>
            <translation>%1 nie zawiera żadnej osoby.</translation>
        </message>
        <message>
            <source>%1 login node</source>
            <translation>Węzeł dostępowy %1</translation>
        </message>
        <message>
            <source>%1 may be used only with a booking, and you have none for this work.</source>
            <translation>Hosta %1 można używać tylko z rezerwacją, a nie masz jej na te obliczenia.</translation>
        </message>
        <message>
            <source>%1 may book for up to %2</source>
            <translation>%1 pozwala rezerwować najwyżej na %2</translation>
        </message>
        <message>
            <source>%1 may book up to %2 ahead.</source>
            <translation>%1 pozwala rezerwować najwyżej %2 naprzód.</translation>
        </message>
        <message>
            <source>%1 may hold %2 of the %3 GPUs of %4 at a time, and this would make %5.</source>
            <translation>%1 pozwala mieć naraz %2 z %3 GPU hosta %4, a byłoby ich %5.</translation>
        </message>
        <message>
            <source>%1 may not book classes.</source>
            <translation>%1 nie pozwala rezerwować zajęć.</translation>
        </message>
        <message numerus="yes">
            <source>%1 may use %n host(s) at a time, and %2 has %3 then.</source>
            <translation>
                <numerusform>%1 pozwala używać naraz %n hosta, a %2 ma wtedy %3.</numerusform>
                <numerusform>%1 pozwala używać naraz %n hostów, a %2 ma wtedy %3.</numerusform>
                <numerusform>%1 pozwala używać naraz %n hostów, a %2 ma wtedy %3.</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 min</source>
            <translation>%1 min</translation>
        </message>
        <message>
            <source>%1 must define one of these kernels: %2.</source>
            <translation>Plik %1 musi definiować jeden z tych kerneli: %2.</translation>
        </message>
        <message>
            <source>%1 must hold the mail password alone, as one line of UTF-8.</source>
            <translation>Plik %1 musi zawierać samo hasło do poczty, w jednym wierszu w UTF-8.</translation>
        </message>
        <message>
            <source>%1 needs a card and a driver that run CUDA 11.2 or later.</source>
            <translation>%1 wymaga karty i sterownika z obsługą CUDA 11.2 lub nowszej.</translation>
        </message>
        <message>
            <source>%1 needs the back end %2, which is not among those chosen.</source>
            <translation>%1 wymaga backendu %2, którego nie ma wśród wybranych.</translation>
        </message>
        <message>
            <source>%1 no longer has its card, %2.</source>
            <translation>Host %1 nie ma już jej karty, %2.</translation>
        </message>
        <message>
            <source>%1 no longer lists this node.</source>
            <translation>%1 nie wymienia już tego węzła.</translation>
        </message>
        <message>
            <source>%1 no longer reports any GPU of booking %2.</source>
            <translation>Host %1 nie zgłasza już żadnego GPU z rezerwacji %2.</translation>
        </message>
        <message>
            <source>%1 of %2</source>
            <translation>%1 z %2</translation>
        </message>
        <message>
            <source>%1 of %2 CPUs in use</source>
            <translation>w użyciu %1 z %2 CPU</translation>
        </message>
        <message>
            <source>%1 of %2 free</source>
            <translation>wolne: %1 z %2</translation>
        </message>
        <message>
            <source>%1 of %2 free now</source>
            <translation>wolne teraz: %1 z %2</translation>
        </message>
        <message>
            <source>%1 of %2 idle</source>
            <translation>bezczynne: %1 z %2</translation>
        </message>
        <message>
            <source>%1 of %2 is in use by %3. Load: %4.</source>
            <translation>%1 na %2 jest w użyciu (%3). Obciążenie: %4.</translation>
        </message>
        <message>
            <source>%1 of %2 is under maintenance for %3.</source>
            <translation>Serwis obejmuje %1 na %2 w terminie %3.</translation>
        </message>
        <message>
            <source>%1 of %2 rows are drawn. The table has them all.</source>
            <translation>Pokazano %1 z %2 wierszy. Wszystkie są w tabeli.</translation>
        </message>
        <message numerus="yes">
            <source>%1 of %n GPU(s) free</source>
            <translation>
                <numerusform>wolne: %1 z %n GPU</numerusform>
                <numerusform>wolne: %1 z %n GPU</numerusform>
                <numerusform>wolne: %1 z %n GPU</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%1 of %n GPU(s) free now</source>
            <translation>
                <numerusform>Wolne teraz: %1 z %n GPU</numerusform>
                <numerusform>Wolne teraz: %1 z %n GPU</numerusform>
                <numerusform>Wolne teraz: %1 z %n GPU</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 of each device's fastest version (log scale)</source>
            <translation>%1 najszybszej wersji na każdym urządzeniu (skala log.)</translation>
        </message>
        <message>
            <source>%1 of each device's fastest version, kernel only</source>
            <translation>%1 najszybszej wersji na każdym urządzeniu, sam kernel</translation>
        </message>
        <message>
            <source>%1 offers a key of the type %2 with the fingerprint

%3

Trust it only if the lab's administrator gives you the same fingerprint.</source>
            <translation>%1 przedstawia klucz typu %2 o odcisku

%3

Zaufaj mu tylko wtedy, gdy administrator laboratorium poda ci ten sam odcisk.</translation>
        </message>
        <message>
            <source>%1 offers no algorithm that both libssh and your SSH configuration allow (%2: %3).</source>
            <translation>Host %1 nie oferuje algorytmu, który dopuszczają zarówno libssh, jak i twoja konfiguracja SSH (%2: %3).</translation>
        </message>
        <message>
            <source>%1 on %2</source>
            <translation>%1 na %2</translation>
        </message>
        <message>
            <source>%1 on %2 cannot serve the job (%3). %4</source>
            <translation>%1 na %2 nie może obsłużyć zadania (%3). %4</translation>
        </message>
        <message>
            <source>%1 on %2 over time</source>
            <translation>%1 na %2 w czasie</translation>
        </message>
        <message>
            <source>%1 on %2, %3</source>
            <translation>%1 na %2, %3</translation>
        </message>
        <message numerus="yes">
            <source>%1 on %n host(s)</source>
            <translation>
                <numerusform>%1 na %n hoście</numerusform>
                <numerusform>%1 na %n hostach</numerusform>
                <numerusform>%1 na %n hostach</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 other programs were using the card.</source>
            <translation>Z karty korzystały inne programy (%1).</translation>
        </message>
        <message>
            <source>%1 port %2</source>
            <translation>%1 port %2</translation>
        </message>
        <message>
            <source>%1 printed over the limit of %2 MiB.</source>
            <translation>Wyjście programu %1 przekracza limit %2 MiB.</translation>
        </message>
        <message>
            <source>%1 ran in only one version on each device. Choose a workload that has several, or run one: gpudesk bench matmul</source>
            <translation>Test %1 działał na każdym urządzeniu tylko w jednej wersji. Wybierz test, który ma ich kilka, albo go uruchom: gpudesk bench matmul</translation>
        </message>
        <message>
            <source>%1 refused the login as %2 (tried: %3).</source>
            <translation>Host %1 odmówił logowania jako %2 (próbowano: %3).</translation>
        </message>
        <message>
            <source>%1 reported no GPU. Tell the host's administrator.</source>
            <translation>Program %1 nie zgłosił żadnego GPU. Powiadom administratora hosta.</translation>
        </message>
        <message>
            <source>%1 requires %2</source>
            <translation>%1 wymaga %2</translation>
        </message>
        <message>
            <source>%1 requires a booking, and you have no running one for %2.</source>
            <translation>Host %1 wymaga rezerwacji, a nie masz trwającej rezerwacji na %2.</translation>
        </message>
        <message>
            <source>%1 roof: %2 GB/s, %3 GFLOP/s</source>
            <translation>Pułap %1: %2 GB/s, %3 GFLOP/s</translation>
        </message>
        <message>
            <source>%1 running</source>
            <translation>działające: %1</translation>
        </message>
        <message>
            <source>%1 runs from %2 to %3</source>
            <translation>Pomiary (%1) od %2 do %3</translation>
        </message>
        <message>
            <source>%1 s</source>
            <translation>%1 s</translation>
        </message>
        <message>
            <source>%1 says "%2". The host may need a reboot: tell its administrator.</source>
            <translation>%1 zgłasza: „%2”. Host może wymagać restartu: powiadom administratora.</translation>
        </message>
        <message>
            <source>%1 says that it is down. %2</source>
            <translation>%1 zgłasza, że węzeł nie działa. %2</translation>
        </message>
        <message>
            <source>%1 stands for %2.</source>
            <translation>%1 oznacza %2.</translation>
        </message>
        <message>
            <source>%1 takes bookings of up to %2, not %3.</source>
            <translation>%1 przyjmuje rezerwacje najwyżej na %2, a nie na %3.</translation>
        </message>
        <message>
            <source>%1 takes no booking under %2.</source>
            <translation>%1 nie przyjmuje rezerwacji krótszych niż %2.</translation>
        </message>
        <message>
            <source>%1 takes no kernel of your own. See: gpudesk workloads</source>
            <translation>Test %1 nie przyjmuje własnego kernela. Zobacz: gpudesk workloads</translation>
        </message>
        <message>
            <source>%1 takes no shape, only a number (%2).</source>
            <translation>Test %1 nie przyjmuje kształtu, tylko liczbę (%2).</translation>
        </message>
        <message>
            <source>%1 the speed of the %2 version</source>
            <translation>%1 względem wersji „%2”</translation>
        </message>
        <message>
            <source>%1 uncorrected</source>
            <translation>nieskorygowane: %1</translation>
        </message>
        <message>
            <source>%1 unobserved</source>
            <translation>%1 bez odczytu</translation>
        </message>
        <message>
            <source>%1 until %2</source>
            <translation>%1 do %2</translation>
        </message>
        <message>
            <source>%1 used</source>
            <translation>użyto %1</translation>
        </message>
        <message>
            <source>%1 waiting</source>
            <translation>oczekujące: %1</translation>
        </message>
        <message>
            <source>%1 was not run (%2). %3</source>
            <translation>Nie uruchomiono %1 (%2). %3</translation>
        </message>
        <message>
            <source>%1 was written by a newer gpudesk. Please update.</source>
            <translation>Plik %1 zapisała nowsza wersja gpudesk. Zaktualizuj program.</translation>
        </message>
        <message>
            <source>%1 was written by a newer gpudesk. Update gpudesk to open it.</source>
            <translation>Plik %1 zapisała nowsza wersja gpudesk. Zaktualizuj gpudesk, aby go otworzyć.</translation>
        </message>
        <message>
            <source>%1 with gather</source>
            <translation>%1 z gather</translation>
        </message>
        <message>
            <source>%1 with transfers</source>
            <translation>%1 z transferami</translation>
        </message>
        <message>
            <source>%1 workloads</source>
            <translation>testy: %1</translation>
        </message>
        <message>
            <source>%1 wrong</source>
            <translation>Błędne: %1</translation>
        </message>
        <message>
            <source>%1 · %2, at several sizes</source>
            <translation>%1 · %2, przy kilku rozmiarach</translation>
        </message>
        <message>
            <source>%1 × %2 cm on paper</source>
            <translation>%1 × %2 cm na papierze</translation>
        </message>
        <message>
            <source>%1 × %2 pixels, %3</source>
            <translation>%1 × %2 px, %3</translation>
        </message>
        <message>
            <source>%1's command %2 failed: %3</source>
            <translation>%1: polecenie %2 nie powiodło się: %3</translation>
        </message>
        <message>
            <source>%1's command %2 was not found. If it comes from a module, add that to the host's "modules" in the lab file.</source>
            <translation>%1: nie znaleziono polecenia %2. Jeśli pochodzi z modułu, dodaj go do "modules" tego hosta w pliku laboratorium.</translation>
        </message>
        <message>
            <source>%1, %2 as fast</source>
            <translation>%1, przyspieszenie %2</translation>
        </message>
        <message>
            <source>%1, %2 each</source>
            <translation>%1, każdorazowo %2</translation>
        </message>
        <message>
            <source>%1, %2, on %3</source>
            <translation>%1, %2, na %3</translation>
        </message>
        <message>
            <source>%1, %2: booked by %3</source>
            <translation>%1, %2: rezerwację ma %3</translation>
        </message>
        <message>
            <source>%1, %2…</source>
            <translation>%1, %2…</translation>
        </message>
        <message>
            <source>%1, GPU %2</source>
            <translation>%1, GPU %2</translation>
        </message>
        <message>
            <source>%1, GPUs %2</source>
            <translation>%1, GPU %2</translation>
        </message>
        <message>
            <source>%1, a processor</source>
            <translation>%1, procesor</translation>
        </message>
        <message>
            <source>%1, and it is booked for %2.</source>
            <translation>%1. Rezerwacja: %2.</translation>
        </message>
        <message>
            <source>%1, behind the jump host %2,</source>
            <translation>%1 (za hostem pośrednim %2)</translation>
        </message>
        <message>
            <source>%1, borrowed</source>
            <translation>%1, z innej karty</translation>
        </message>
        <message>
            <source>%1, for the rows that name nobody</source>
            <translation>%1, dla wierszy bez użytkownika</translation>
        </message>
        <message>
            <source>%1, from %2</source>
            <translation>%1, od %2</translation>
        </message>
        <message>
            <source>%1, kernel only</source>
            <translation>%1, sam kernel</translation>
        </message>
        <message>
            <source>%1, kernel only, at %2</source>
            <translation>%1, sam kernel, rozmiar %2</translation>
        </message>
        <message>
            <source>%1, not %2.</source>
            <translation>%1, a nie na %2.</translation>
        </message>
        <message>
            <source>%1, on %2. %3</source>
            <translation>%1, z dnia %2. %3</translation>
        </message>
        <message>
            <source>%1, since the direct way failed: %2</source>
            <translation>%1, bo połączenie bezpośrednie zawiodło: %2</translation>
        </message>
        <message>
            <source>%1, so it may be in use.</source>
            <translation>%1, więc GPU może być w użyciu.</translation>
        </message>
        <message>
            <source>%1, the lab file's "gpu_tool", was not found on the host.</source>
            <translation>Na hoście nie znaleziono %1, czyli "gpu_tool" z pliku laboratorium.</translation>
        </message>
        <message>
            <source>%1, up to %2</source>
            <translation>%1, maks. %2</translation>
        </message>
        <message>
            <source>%1, when last seen</source>
            <translation>%1 (ostatni znany stan)</translation>
        </message>
        <message>
            <source>%1. As of %2.</source>
            <translation>%1. Stan na %2.</translation>
        </message>
        <message>
            <source>%1. See gpudesk --help.</source>
            <translation>%1. Zobacz gpudesk --help.</translation>
        </message>
        <message>
            <source>%1. See gpudesk-server --help.</source>
            <translation>%1. Zobacz gpudesk-server --help.</translation>
        </message>
        <message>
            <source>%1. The earlier file is now %2</source>
            <translation>%1. Poprzedni plik to teraz %2</translation>
        </message>
        <message>
            <source>%1. gpudesk goes on without those lines.</source>
            <translation>%1. gpudesk działa dalej bez tych wierszy.</translation>
        </message>
        <message>
            <source>%1: %2</source>
            <translation>%1: %2</translation>
        </message>
        <message>
            <source>%1: %2 not in %3</source>
            <translation>%1: %2 nie należy do %3</translation>
        </message>
        <message>
            <source>%1: %2 required %3 missing</source>
            <translation>%1: brakuje wartości %3 (wymagane: %2)</translation>
        </message>
        <message>
            <source>%1: %2, %3 efficiency</source>
            <translation>%1: %2, efektywność %3</translation>
        </message>
        <message>
            <source>%1: At Most %2 required but received %3</source>
            <translation>%1: za dużo wartości (dozwolone: %2, podano: %3)</translation>
        </message>
        <message>
            <source>%1: At least %2 required but received %3</source>
            <translation>%1: za mało wartości (wymagane: %2, podano: %3)</translation>
        </message>
        <message>
            <source>%1: The server keeps the bookings itself and ignores "tensorhive". Desktops that read this file go on booking in TensorHive.</source>
            <translation>%1: Serwer sam prowadzi rezerwacje i pomija "tensorhive". Komputery, które czytają ten plik, nadal rezerwują w TensorHive.</translation>
        </message>
        <message>
            <source>%1: Value %2 not in range %3 to %4</source>
            <translation>%1: wartość %2 jest poza zakresem od %3 do %4</translation>
        </message>
        <message>
            <source>%1: cannot write the output: %2.</source>
            <translation>%1: nie można zapisać wyjścia: %2.</translation>
        </message>
        <message>
            <source>%1: from naive to tuned to library</source>
            <translation>%1: od wersji naiwnej do biblioteki</translation>
        </message>
        <message>
            <source>%1: rate by size</source>
            <translation>%1: wydajność a rozmiar</translation>
        </message>
        <message>
            <source>%1: refused (%2): %3</source>
            <translation>%1: odmowa (%2): %3</translation>
        </message>
        <message>
            <source>%1: run %2 against run %3</source>
            <translation>%1: pomiar %2 kontra pomiar %3</translation>
        </message>
        <message>
            <source>%1: time by size</source>
            <translation>%1: czas a rozmiar</translation>
        </message>
        <message>
            <source>%1: work per joule</source>
            <translation>%1: praca na dżul</translation>
        </message>
        <message>
            <source>%1:%2: A name can have at most %3 parts between dots.</source>
            <translation>%1:%2: Liczba części nazwy rozdzielonych kropkami nie może przekraczać %3.</translation>
        </message>
        <message>
            <source>%1:%2: This is not UTF-8 text. Save the file with the encoding UTF-8.</source>
            <translation>%1:%2: To nie jest tekst w UTF-8. Zapisz plik w kodowaniu UTF-8.</translation>
        </message>
        <message>
            <source>%1x%2 is too large: a picture may have %3 million pixels, and %4 on a side. Choose a smaller size or resolution, or SVG or PDF.</source>
            <translation>%1x%2 to za dużo: obraz może mieć %3 mln pikseli i bok do %4. Wybierz mniejszy rozmiar lub rozdzielczość albo SVG lub PDF.</translation>
        </message>
        <message>
            <source>%L1–%L2 of %L3</source>
            <translation>%L1–%L2 z %L3</translation>
        </message>
        <message numerus="yes">
            <source>%n CPU(s)</source>
            <translation>
                <numerusform>%n CPU</numerusform>
                <numerusform>%n CPU</numerusform>
                <numerusform>%n CPU</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n GPU(s)</source>
            <translation>
                <numerusform>%n GPU</numerusform>
                <numerusform>%n GPU</numerusform>
                <numerusform>%n GPU</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n MIG slice(s)</source>
            <translation>
                <numerusform>%n partycja MIG</numerusform>
                <numerusform>%n partycje MIG</numerusform>
                <numerusform>%n partycji MIG</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n booking(s) will be written.</source>
            <translation>
                <numerusform>Do zapisania: %n rezerwacja.</numerusform>
                <numerusform>Do zapisania: %n rezerwacje.</numerusform>
                <numerusform>Do zapisania: %n rezerwacji.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n booking(s) would be imported.</source>
            <translation>
                <numerusform>Do zaimportowania: %n rezerwacja.</numerusform>
                <numerusform>Do zaimportowania: %n rezerwacje.</numerusform>
                <numerusform>Do zaimportowania: %n rezerwacji.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n byte(s)</source>
            <translation>
                <numerusform>%n bajt</numerusform>
                <numerusform>%n bajty</numerusform>
                <numerusform>%n bajtów</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n cancelled reservation(s) left out.</source>
            <translation>
                <numerusform>Pominięto %n anulowaną rezerwację.</numerusform>
                <numerusform>Pominięto %n anulowane rezerwacje.</numerusform>
                <numerusform>Pominięto %n anulowanych rezerwacji.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n date(s)</source>
            <translation>
                <numerusform>%n termin</numerusform>
                <numerusform>%n terminy</numerusform>
                <numerusform>%n terminów</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n day(s)</source>
            <translation>
                <numerusform>%n dzień</numerusform>
                <numerusform>%n dni</numerusform>
                <numerusform>%n dni</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n device(s)</source>
            <translation>
                <numerusform>%n urządzenie</numerusform>
                <numerusform>%n urządzenia</numerusform>
                <numerusform>%n urządzeń</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n file(s) copied to %1.</source>
            <translation>
                <numerusform>Skopiowano %n plik do %1.</numerusform>
                <numerusform>Skopiowano %n pliki do %1.</numerusform>
                <numerusform>Skopiowano %n plików do %1.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n host(s)</source>
            <translation>
                <numerusform>%n host</numerusform>
                <numerusform>%n hosty</numerusform>
                <numerusform>%n hostów</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n host(s) cannot be read until you log in.</source>
            <translation>
                <numerusform>Nie można odczytać %n hosta, dopóki się nie zalogujesz.</numerusform>
                <numerusform>Nie można odczytać %n hostów, dopóki się nie zalogujesz.</numerusform>
                <numerusform>Nie można odczytać %n hostów, dopóki się nie zalogujesz.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n login(s)</source>
            <translation>
                <numerusform>%n login</numerusform>
                <numerusform>%n loginy</numerusform>
                <numerusform>%n loginów</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n node(s)</source>
            <translation>
                <numerusform>%n węzeł</numerusform>
                <numerusform>%n węzły</numerusform>
                <numerusform>%n węzłów</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n repeat(s) dropped</source>
            <translation>
                <numerusform>pominięto %n powtórzenie</numerusform>
                <numerusform>pominięto %n powtórzenia</numerusform>
                <numerusform>pominięto %n powtórzeń</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n row(s) booked already.</source>
            <translation>
                <numerusform>Już zarezerwowane: %n wiersz.</numerusform>
                <numerusform>Już zarezerwowane: %n wiersze.</numerusform>
                <numerusform>Już zarezerwowane: %n wierszy.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n row(s) refused.</source>
            <translation>
                <numerusform>Odrzucono %n wiersz.</numerusform>
                <numerusform>Odrzucono %n wiersze.</numerusform>
                <numerusform>Odrzucono %n wierszy.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n version(s) against a reference</source>
            <translation>
                <numerusform>%n wersję porównano ze wzorcem</numerusform>
                <numerusform>%n wersje porównano ze wzorcem</numerusform>
                <numerusform>%n wersji porównano ze wzorcem</numerusform>
            </translation>
        </message>
        <message>
            <source>&amp;Another file…</source>
            <translation>&amp;Inny plik…</translation>
        </message>
        <message>
            <source>&amp;Applies to</source>
            <translation>Z&amp;akres</translation>
        </message>
        <message>
            <source>&amp;Ban…</source>
            <translation>&amp;Zablokuj…</translation>
        </message>
        <message>
            <source>&amp;Book for the check where a booking is required</source>
            <translation>&amp;Rezerwuj na czas kontroli tam, gdzie to wymagane</translation>
        </message>
        <message>
            <source>&amp;Build first</source>
            <translation>&amp;Budowanie</translation>
        </message>
        <message>
            <source>&amp;Change log</source>
            <translation>&amp;Dziennik zmian</translation>
        </message>
        <message>
            <source>&amp;Compare with…</source>
            <translation>Porównaj &amp;z…</translation>
        </message>
        <message>
            <source>&amp;Copy</source>
            <translation>&amp;Kopiuj</translation>
        </message>
        <message>
            <source>&amp;Delete…</source>
            <translation>&amp;Usuń…</translation>
        </message>
        <message>
            <source>&amp;E-mail</source>
            <translation>&amp;E-mail</translation>
        </message>
        <message>
            <source>&amp;Environment</source>
            <translation>Śro&amp;dowisko</translation>
        </message>
        <message>
            <source>&amp;Export CSV…</source>
            <translation>&amp;Eksportuj CSV…</translation>
        </message>
        <message>
            <source>&amp;Export…</source>
            <translation>&amp;Eksportuj…</translation>
        </message>
        <message>
            <source>&amp;Folder</source>
            <translation>&amp;Katalog</translation>
        </message>
        <message>
            <source>&amp;From</source>
            <translation>&amp;Od</translation>
        </message>
        <message>
            <source>&amp;GPUs</source>
            <translation>&amp;GPU</translation>
        </message>
        <message>
            <source>&amp;GPUs a node</source>
            <translation>&amp;GPU na węzeł</translation>
        </message>
        <message>
            <source>&amp;Gateway</source>
            <translation>&amp;Brama</translation>
        </message>
        <message>
            <source>&amp;Host</source>
            <translation>&amp;Host</translation>
        </message>
        <message>
            <source>&amp;Import</source>
            <translation>&amp;Importuj</translation>
        </message>
        <message>
            <source>&amp;Import…</source>
            <translation>&amp;Importuj…</translation>
        </message>
        <message>
            <source>&amp;Incidents</source>
            <translation>&amp;Incydenty</translation>
        </message>
        <message>
            <source>&amp;Last day</source>
            <translation>Ostatni &amp;dzień</translation>
        </message>
        <message numerus="yes">
            <source>&amp;Leave out %n clashing date(s)</source>
            <translation>
                <numerusform>Pomiń %n ko&amp;lidujący termin</numerusform>
                <numerusform>Pomiń %n ko&amp;lidujące terminy</numerusform>
                <numerusform>Pomiń %n ko&amp;lidujących terminów</numerusform>
            </translation>
        </message>
        <message>
            <source>&amp;Login name</source>
            <translation>&amp;Login</translation>
        </message>
        <message>
            <source>&amp;Name</source>
            <translation>&amp;Nazwa</translation>
        </message>
        <message>
            <source>&amp;Name…</source>
            <translation>&amp;Nazwij…</translation>
        </message>
        <message>
            <source>&amp;New job…</source>
            <translation>&amp;Nowe zadanie…</translation>
        </message>
        <message>
            <source>&amp;Once more</source>
            <translation>&amp;Powtórz</translation>
        </message>
        <message>
            <source>&amp;Ongoing only</source>
            <translation>&amp;Tylko trwające</translation>
        </message>
        <message>
            <source>&amp;Password</source>
            <translation>&amp;Hasło</translation>
        </message>
        <message>
            <source>&amp;Person</source>
            <translation>&amp;Osoba</translation>
        </message>
        <message>
            <source>&amp;Reason</source>
            <translation>&amp;Powód</translation>
        </message>
        <message>
            <source>&amp;Remember it in my keyring</source>
            <translation>&amp;Zapamiętaj w pęku kluczy</translation>
        </message>
        <message>
            <source>&amp;Remember the password in my keyring</source>
            <translation>&amp;Zapamiętaj hasło w pęku kluczy</translation>
        </message>
        <message>
            <source>&amp;Repeat</source>
            <translation>&amp;Powtarzaj</translation>
        </message>
        <message>
            <source>&amp;Reserve nodes…</source>
            <translation>Za&amp;rezerwuj węzły…</translation>
        </message>
        <message>
            <source>&amp;Save…</source>
            <translation>&amp;Zapisz…</translation>
        </message>
        <message>
            <source>&amp;Server</source>
            <translation>&amp;Serwer</translation>
        </message>
        <message>
            <source>&amp;Show</source>
            <translation>Pok&amp;aż</translation>
        </message>
        <message>
            <source>&amp;Stop</source>
            <translation>&amp;Zatrzymaj</translation>
        </message>
        <message>
            <source>&amp;Students</source>
            <translation>&amp;Studenci</translation>
        </message>
        <message>
            <source>&amp;Terminal</source>
            <translation>&amp;Terminal</translation>
        </message>
        <message>
            <source>&amp;This run</source>
            <translation>&amp;Ten pomiar</translation>
        </message>
        <message>
            <source>&amp;Title</source>
            <translation>&amp;Tytuł</translation>
        </message>
        <message>
            <source>&amp;To</source>
            <translation>&amp;Do</translation>
        </message>
        <message>
            <source>&amp;Until</source>
            <translation>&amp;Do</translation>
        </message>
        <message>
            <source>&amp;Usage</source>
            <translation>&amp;Wykorzystanie</translation>
        </message>
        <message>
            <source>&amp;User</source>
            <translation>&amp;Użytkownik</translation>
        </message>
        <message>
            <source>&amp;Withdraw</source>
            <translation>&amp;Wycofaj</translation>
        </message>
        <message>
            <source>&amp;Workload</source>
            <translation>T&amp;est</translation>
        </message>
        <message>
            <source>&amp;Workloads</source>
            <translation>&amp;Testy</translation>
        </message>
        <message>
            <source>&amp;for</source>
            <translation>&amp;na</translation>
        </message>
        <message>
            <source>(`gpudesk job log %1` also prints what came before.)</source>
            <translation>(`gpudesk job log %1` wypisuje też to, co było wcześniej.)</translation>
        </message>
        <message>
            <source>(yes/no)</source>
            <translation>(tak/nie)</translation>
        </message>
        <message>
            <source>--card is for TensorHive's database.</source>
            <translation>--card dotyczy bazy danych TensorHive.</translation>
        </message>
        <message>
            <source>--chart, --image-size and --dpi are for an --export to .png, .svg or .pdf.</source>
            <translation>--chart, --image-size i --dpi dotyczą opcji --export do .png, .svg lub .pdf.</translation>
        </message>
        <message>
            <source>--every needs --weekly or --weekly-until.</source>
            <translation>--every wymaga --weekly lub --weekly-until.</translation>
        </message>
        <message>
            <source>--export takes one ranking. Name one of: %1.</source>
            <translation>--export zapisuje jeden ranking. Wybierz spośród: %1.</translation>
        </message>
        <message>
            <source>--export takes one run at a time.</source>
            <translation>--export zapisuje jeden pomiar naraz.</translation>
        </message>
        <message>
            <source>--for must be longer than nothing.</source>
            <translation>--for musi być dłuższe niż zero.</translation>
        </message>
        <message>
            <source>--from and --until are for files of bookings.</source>
            <translation>--from i --until dotyczą plików z rezerwacjami.</translation>
        </message>
        <message>
            <source>--host, --gpus and --user are for CSV and iCalendar files.</source>
            <translation>--host, --gpus i --user dotyczą plików CSV i iCalendar.</translation>
        </message>
        <message>
            <source>--lab-text is for TensorHive's hosts_config.ini.</source>
            <translation>--lab-text dotyczy pliku hosts_config.ini z TensorHive.</translation>
        </message>
        <message>
            <source>--limit must be at least 1.</source>
            <translation>--limit musi wynosić co najmniej 1.</translation>
        </message>
        <message>
            <source>--limit must be from 1 to %1.</source>
            <translation>--limit musi mieć wartość od 1 do %1.</translation>
        </message>
        <message>
            <source>--node and --gpu-model need one --host, a cluster's login node.</source>
            <translation>--node i --gpu-model wymagają jednej opcji --host: węzła dostępowego klastra.</translation>
        </message>
        <message>
            <source>--rename takes OLD=NEW for each login once, not "%1".</source>
            <translation>--rename przyjmuje STARY=NOWY, raz dla każdego loginu, a nie „%1”.</translation>
        </message>
        <message>
            <source>--screenshot shows the window, so it cannot go with a command.</source>
            <translation>--screenshot pokazuje okno, więc nie łączy się z poleceniem.</translation>
        </message>
        <message>
            <source>--share is a percentage, from 0 to 100.</source>
            <translation>--share to procent, od 0 do 100.</translation>
        </message>
        <message>
            <source>--until must be later than --from, which is now unless you give it.</source>
            <translation>--until musi być później niż --from, które domyślnie oznacza teraz.</translation>
        </message>
        <message>
            <source>--until must not be before --from.</source>
            <translation>--until nie może być wcześniej niż --from.</translation>
        </message>
        <message>
            <source>90m, 36h or 3d</source>
            <translation>90m, 36h lub 3d</translation>
        </message>
        <message>
            <source>A</source>
            <translation>A</translation>
        </message>
        <message>
            <source>A / B</source>
            <translation>A / B</translation>
        </message>
        <message>
            <source>A Docker image</source>
            <translation>W obrazie Dockera</translation>
        </message>
        <message>
            <source>A Docker image to run in</source>
            <translation>Obraz Dockera, w którym uruchomić zadanie</translation>
        </message>
        <message>
            <source>A Unix group whose members are students</source>
            <translation>Grupa uniksowa, której członkowie są studentami</translation>
        </message>
        <message>
            <source>A against B: %1.</source>
            <translation>A względem B: %1.</translation>
        </message>
        <message>
            <source>A and B have no sound results of the same problem and size.</source>
            <translation>A i B nie mają wiarygodnych wyników dla tego samego problemu i rozmiaru.</translation>
        </message>
        <message>
            <source>A and B have no workload in common on the same kind of device. Choose a device of each, or other runs.</source>
            <translation>A i B nie mają wspólnego testu na tym samym rodzaju urządzenia. Wybierz urządzenie każdej ze stron albo inne pomiary.</translation>
        </message>
        <message>
            <source>A ban must end in the future, and within ten years.</source>
            <translation>Blokada musi kończyć się w przyszłości, najpóźniej za dziesięć lat.</translation>
        </message>
        <message>
            <source>A ban needs a person and a reason.</source>
            <translation>Podaj osobę i powód blokady.</translation>
        </message>
        <message>
            <source>A ban needs a reason, which the person will be told.</source>
            <translation>Blokada wymaga powodu, który zostanie przekazany tej osobie.</translation>
        </message>
        <message>
            <source>A ban stops bookings and benchmarks until it ends. Nobody is banned automatically.</source>
            <translation>Blokada wstrzymuje rezerwacje i benchmarki, dopóki nie wygaśnie. Nikt nie jest blokowany automatycznie.</translation>
        </message>
        <message>
            <source>A ban stops bookings, benchmarks and jobs. Ask %1.</source>
            <translation>Blokada wstrzymuje rezerwacje, benchmarki i zadania. Kontakt: %1.</translation>
        </message>
        <message>
            <source>A benchmark is running. Wait for its end or cancel it, then try again.</source>
            <translation>Trwa benchmark. Zaczekaj na jego koniec albo go anuluj i spróbuj ponownie.</translation>
        </message>
        <message>
            <source>A booking can have at most %1 co-holders.</source>
            <translation>Rezerwacja może mieć do %1 współwłaścicieli.</translation>
        </message>
        <message>
            <source>A booking cannot lie in the past: it is %1 now.</source>
            <translation>Rezerwacja nie może dotyczyć przeszłości: teraz jest %1.</translation>
        </message>
        <message>
            <source>A booking must end after it starts.</source>
            <translation>Rezerwacja musi kończyć się później, niż się zaczyna.</translation>
        </message>
        <message>
            <source>A card's figure is that of its fastest version, and a version's is its latest result that is verified and undisturbed.</source>
            <translation>Wynik karty to wynik jej najszybszej wersji, a wynik wersji to jej najnowszy zweryfikowany i niezakłócony rezultat.</translation>
        </message>
        <message>
            <source>A chart needs a verified result.</source>
            <translation>Wykres wymaga zweryfikowanego wyniku.</translation>
        </message>
        <message>
            <source>A chart, as PNG, SVG or PDF, or to the clipboard…</source>
            <translation>Wykres jako PNG, SVG lub PDF albo do schowka…</translation>
        </message>
        <message>
            <source>A class can list at most %L1 students. Name their Unix group instead.</source>
            <translation>Lista studentów może liczyć do %L1 osób. Podaj zamiast niej ich grupę uniksową.</translation>
        </message>
        <message>
            <source>A class's students: logins or e-mail addresses</source>
            <translation>Studenci na zajęciach: loginy lub adresy e-mail</translation>
        </message>
        <message>
            <source>A comment needs a line of its own.</source>
            <translation>Komentarz musi być w osobnym wierszu.</translation>
        </message>
        <message>
            <source>A comparison has two sides: name at most two runs, hosts or devices.</source>
            <translation>Porównanie ma dwie strony: podaj najwyżej dwa pomiary, hosty lub urządzenia.</translation>
        </message>
        <message>
            <source>A connection must begin, without delay, with the method "hello".</source>
            <translation>Połączenie musi niezwłocznie zacząć się od metody "hello".</translation>
        </message>
        <message>
            <source>A copy of several bookings cannot repeat. Copy only this one.</source>
            <translation>Kopii kilku rezerwacji nie można powtarzać. Skopiuj tylko tę jedną.</translation>
        </message>
        <message>
            <source>A day earlier or later; an hour when zoomed in</source>
            <translation>Dzień wcześniej lub później; w powiększeniu godzina</translation>
        </message>
        <message>
            <source>A fast Fourier transform goes over its 4,096 points twelve times, which looks like a job for arithmetic. But those points take only 32 KB, so all twelve levels can be done in registers and shared memory, and each point is read once and written once. That leaves under four operations a byte, far fewer than a GPU could do, and the transform runs about as fast as a plain copy. Compare the rate with that of stream, and our versions with cuFFT and FFTW: where memory is the limit, no library can do better.</source>
            <translation>Szybka transformata Fouriera przechodzi przez swoje 4096 punktów dwanaście razy, co wygląda na zadanie dla arytmetyki. Te punkty zajmują jednak tylko 32 KB, więc wszystkie dwanaście poziomów mieści się w rejestrach i pamięci współdzielonej, a każdy punkt jest raz czytany i raz zapisywany. Daje to niecałe cztery operacje na bajt, dużo mniej, niż potrafi GPU, i transformata działa mniej więcej tak szybko jak zwykłe kopiowanie. Porównaj wydajność z testem stream, a nasze wersje z cuFFT i FFTW: tam, gdzie ogranicza pamięć, żadna biblioteka nie będzie lepsza.</translation>
        </message>
        <message>
            <source>A host can declare at most %1 GPUs.</source>
            <translation>Host może deklarować najwyżej %1 GPU.</translation>
        </message>
        <message>
            <source>A host, or a cluster's login node</source>
            <translation>Host albo węzeł dostępowy klastra</translation>
        </message>
        <message>
            <source>A is faster</source>
            <translation>A jest szybsze</translation>
        </message>
        <message>
            <source>A is slower</source>
            <translation>A jest wolniejsze</translation>
        </message>
        <message>
            <source>A job needs a command.</source>
            <translation>Zadanie wymaga polecenia.</translation>
        </message>
        <message>
            <source>A job of your own can be stopped under Jobs.</source>
            <translation>Własne zadanie możesz zatrzymać na ekranie Zadania.</translation>
        </message>
        <message>
            <source>A job runs in a virtualenv or in a Docker image, and not in both.</source>
            <translation>Zadanie działa w virtualenv albo w obrazie Dockera, ale nie w obu naraz.</translation>
        </message>
        <message>
            <source>A job script must start with "#!/bin/bash" or the like.</source>
            <translation>Skrypt zadania musi zaczynać się od "#!/bin/bash" lub podobnego wiersza.</translation>
        </message>
        <message>
            <source>A job that asks for a GPU model needs at least one GPU.</source>
            <translation>Zadanie, które wskazuje model GPU, potrzebuje co najmniej jednego GPU.</translation>
        </message>
        <message>
            <source>A job's command and script must be text, without null characters.</source>
            <translation>Polecenie i skrypt zadania muszą być tekstem bez znaków zerowych.</translation>
        </message>
        <message>
            <source>A job's command or script is limited to %1 KiB.</source>
            <translation>Polecenie lub skrypt zadania może mieć do %1 KiB.</translation>
        </message>
        <message>
            <source>A lab can have at most %1 hosts.</source>
            <translation>Laboratorium może mieć do %1 hostów.</translation>
        </message>
        <message>
            <source>A ladder of sizes, to find where the GPU pays off</source>
            <translation>Seria rozmiarów, która pokaże, od kiedy GPU się opłaca</translation>
        </message>
        <message>
            <source>A line for bash; or a program and its arguments after --</source>
            <translation>Wiersz dla basha albo program z argumentami po --</translation>
        </message>
        <message>
            <source>A login node. Its cluster cannot be booked here: reserve nodes under Jobs.</source>
            <translation>Węzeł dostępowy. Klastra nie rezerwuje się tutaj: zarezerwuj węzły na ekranie Zadania.</translation>
        </message>
        <message>
            <source>A message to %1 could not be sent in time, and is dropped.</source>
            <translation>Wiadomości do %1 nie udało się wysłać na czas, więc ją porzucono.</translation>
        </message>
        <message>
            <source>A message to %1 was refused, and is dropped. %2</source>
            <translation>Wiadomość do %1 została odrzucona, więc ją porzucono. %2</translation>
        </message>
        <message>
            <source>A message to %1 will be tried again. %2</source>
            <translation>Wysłanie wiadomości do %1 zostanie ponowione. %2</translation>
        </message>
        <message>
            <source>A name can have at most %1 characters and %2 ranges.</source>
            <translation>Nazwa przekracza limit znaków (%1) lub zakresów (%2).</translation>
        </message>
        <message>
            <source>A name for the run of %1, or none:</source>
            <translation>Nazwa pomiaru z %1 (może być pusta):</translation>
        </message>
        <message>
            <source>A new file: .cu for CUDA, .cl for OpenCL</source>
            <translation>Nowy plik: .cu dla CUDA, .cl dla OpenCL</translation>
        </message>
        <message>
            <source>A part of it begins and never ends.</source>
            <translation>Jedna z jego części zaczyna się i nigdzie nie kończy.</translation>
        </message>
        <message>
            <source>A password is never sent without TLS. Remove either "tls" or "login".</source>
            <translation>Hasło nigdy nie jest wysyłane bez TLS. Usuń "tls" albo "login".</translation>
        </message>
        <message>
            <source>A password or an answer can have at most %1 bytes.</source>
            <translation>Hasło lub odpowiedź może mieć najwyżej %1 B.</translation>
        </message>
        <message>
            <source>A point above its roof has the help of a cache or of tensor cores.</source>
            <translation>Punktowi nad pułapem pomaga pamięć podręczna albo rdzenie tensorowe.</translation>
        </message>
        <message>
            <source>A printable report, as HTML</source>
            <translation>Raport do druku jako HTML</translation>
        </message>
        <message>
            <source>A quote in "%1" is not closed.</source>
            <translation>Cudzysłów w „%1” nie jest zamknięty.</translation>
        </message>
        <message>
            <source>A radix sort compares nothing. It deals the keys into 256 piles by one byte, four times over, so its work grows in step with their number. The bitonic sort compares pairs in a pattern that is fixed in advance, which suits a GPU perfectly, but a million keys take 210 rounds and a hundred million take 378. Sweep the size and watch it fall behind: the algorithm matters more than its fit to the hardware. The share of the peak is low even for the radix sort, because it counts each key as read once and written once, while a GPU moves it nine times or more.</source>
            <translation>Sortowanie pozycyjne niczego nie porównuje. Czterokrotnie rozdziela klucze na 256 kubełków według jednego bajtu, więc jego praca rośnie proporcjonalnie do ich liczby. Sortowanie bitoniczne porównuje pary według z góry ustalonego wzoru, co idealnie pasuje do GPU, ale milion kluczy wymaga 210 rund, a sto milionów 378. Uruchom serię rozmiarów i zobacz, jak zostaje w tyle: algorytm znaczy więcej niż jego dopasowanie do sprzętu. Wykorzystanie wydajności szczytowej jest niskie nawet przy sortowaniu pozycyjnym, bo każdy klucz liczy się jako raz odczytany i raz zapisany, a GPU przesyła go co najmniej dziewięć razy.</translation>
        </message>
        <message>
            <source>A request may hold %1 values, nested %2 deep.</source>
            <translation>Żądanie może zawierać do %1 wartości, zagnieżdżonych do %2 poziomów.</translation>
        </message>
        <message>
            <source>A result's noise is the interquartile range of its samples as a share of their median. Runs differ more than the samples of one run do, so it is taken to be at least %1 % on a GPU, and %2 % on a processor, for transfers and for several devices at once. Two results are within noise unless the faster leads by more than the root of the sum of their squared noises, with a further %3 % in that sum where their sizes differ.</source>
            <translation>Szum wyniku to rozstęp międzykwartylowy jego próbek w stosunku do ich mediany. Pomiary różnią się między sobą bardziej niż próbki jednego pomiaru, dlatego przyjmuje się co najmniej %1 % na GPU oraz %2 % na procesorze, dla transferów i dla kilku urządzeń naraz. Dwa wyniki mieszczą się w granicach szumu, chyba że przewaga szybszego przekracza pierwiastek z sumy kwadratów ich szumów; gdy rozmiary się różnią, do tej sumy dochodzi jeszcze %3 %.</translation>
        </message>
        <message>
            <source>A roofline needs a device's peaks and a workload that computes, such as: gpudesk bench matmul nbody reduce</source>
            <translation>Wykres roofline wymaga wartości szczytowych urządzenia i testu obliczeniowego, np.: gpudesk bench matmul nbody reduce</translation>
        </message>
        <message>
            <source>A room check in gpudesk shows whether every host is ready.</source>
            <translation>Kontrola sali w gpudesk pokaże, czy wszystkie hosty są gotowe.</translation>
        </message>
        <message>
            <source>A run that was exported as JSON, here or on another computer</source>
            <translation>Pomiar wyeksportowany jako JSON, tutaj lub na innym komputerze</translation>
        </message>
        <message>
            <source>A run's name may have up to %1 characters.</source>
            <translation>Nazwa pomiaru może mieć do %1 znaków.</translation>
        </message>
        <message>
            <source>A running booking can change only its end and its title.</source>
            <translation>W trwającej rezerwacji można zmienić tylko koniec i tytuł.</translation>
        </message>
        <message>
            <source>A running sum looks as if it had to be done in order, but a part of the array needs just one number from the rest: the sum of everything before it. On a GPU, blocks pass those sums on while they run, so the array is read once, at close to the speed of a copy. OpenCL does not promise that one work-group can wait for another, so there a group that gets no answer soon works the missing sum out itself.</source>
            <translation>Wydaje się, że sumę prefiksową trzeba liczyć po kolei, ale fragment tablicy potrzebuje od reszty tylko jednej liczby: sumy wszystkiego, co jest przed nim. Na GPU bloki przekazują sobie te sumy w trakcie pracy, więc tablica jest czytana raz, z szybkością bliską kopiowaniu. OpenCL nie gwarantuje, że jedna grupa robocza może czekać na drugą, więc tam grupa, która nie doczeka się odpowiedzi, sama oblicza brakującą sumę.</translation>
        </message>
        <message>
            <source>A sample is dropped when the card reports a thermal or hardware slowdown. A result is disturbed if another program computed on the card, or others took over a tenth of the processor.</source>
            <translation>Próbka jest odrzucana, gdy karta zgłasza spowolnienie termiczne lub sprzętowe. Wynik jest zakłócony, jeśli na karcie liczył inny program albo inne procesy zajęły ponad jedną dziesiątą procesora.</translation>
        </message>
        <message>
            <source>A screenful up or down</source>
            <translation>Ekran w górę lub w dół</translation>
        </message>
        <message>
            <source>A series has 1 to %1 dates, not %2.</source>
            <translation>Cykl ma od 1 do %1 terminów, a nie %2.</translation>
        </message>
        <message>
            <source>A series recurs every 1 to %1 weeks, not %2.</source>
            <translation>Odstęp w cyklu może wynosić od 1 do %1 tygodni, a nie %2.</translation>
        </message>
        <message>
            <source>A server is an ssh_config alias or [user@]host[:port], or unix:PATH on this computer, not "%1".</source>
            <translation>Serwer to alias z ssh_config, [user@]host[:port] albo unix:ŚCIEŻKA na tym komputerze, a nie „%1”.</translation>
        </message>
        <message>
            <source>A server is using the data folder %1. Stop it first.</source>
            <translation>Katalogu danych %1 używa serwer. Najpierw go zatrzymaj.</translation>
        </message>
        <message>
            <source>A step earlier or later</source>
            <translation>Krok wcześniej lub później</translation>
        </message>
        <message>
            <source>A subcommand is required</source>
            <translation>Trzeba podać polecenie</translation>
        </message>
        <message>
            <source>A sum reads each number once and does one addition with it, so at best it runs as fast as memory can be read. The difficulty is that thousands of threads must agree on one answer. The naive kernel gives each thread a single number, and then spends its time on barriers and on queueing for the total. The tuned one lets each thread add up hundreds of numbers alone before any of them meet. Look at the time with transfers too: most processors have finished the sum before the array has even reached the card.</source>
            <translation>Sumowanie czyta każdą liczbę raz i wykonuje na niej jedno dodawanie, więc w najlepszym razie działa tak szybko, jak da się czytać pamięć. Trudność w tym, że tysiące wątków muszą uzgodnić jeden wynik. Naiwny kernel daje każdemu wątkowi jedną liczbę, a potem traci czas na bariery i kolejkę do sumy. W zoptymalizowanym każdy wątek sam sumuje setki liczb, zanim wątki się spotkają. Spójrz też na czas z transferami: większość procesorów kończy sumowanie, zanim tablica w ogóle dotrze na kartę.</translation>
        </message>
        <message>
            <source>A sweep chooses its own sizes. Leave out either it or them.</source>
            <translation>Seria rozmiarów sama je dobiera. Pomiń albo ją, albo rozmiary.</translation>
        </message>
        <message>
            <source>A table of the chosen workload, as LaTeX…</source>
            <translation>Tabela wybranego testu jako LaTeX…</translation>
        </message>
        <message>
            <source>A table, as LaTeX</source>
            <translation>Tabela jako LaTeX</translation>
        </message>
        <message>
            <source>A test e-mail went to %1.</source>
            <translation>Wysłano testowy e-mail do %1.</translation>
        </message>
        <message>
            <source>A time is the median of repeated samples, with the caches flushed before each. Kernels are timed by the device's own events, and the CPU by the host's clock. Compiling, allocating and warming up are outside the timer.</source>
            <translation>Czas to mediana powtarzanych próbek, przed którymi opróżniana jest pamięć podręczna. Kernele są mierzone zdarzeniami samego urządzenia, a CPU zegarem hosta. Kompilacja, alokacja i rozgrzewka nie wliczają się do czasu.</translation>
        </message>
        <message>
            <source>A time with transfers covers the inputs going up, the kernel and the outputs coming back, as a whole, on the host's clock, from pinned memory where it can be had.</source>
            <translation>Czas z transferami obejmuje łącznie wysłanie danych, kernel i pobranie wyników. Jest mierzony zegarem hosta, w miarę możliwości z pamięci przypiętej.</translation>
        </message>
        <message>
            <source>A title can have at most %1 characters.</source>
            <translation>Tytuł może mieć do %1 znaków.</translation>
        </message>
        <message>
            <source>A version crashed or hung.</source>
            <translation>Jedna z wersji uległa awarii lub się zawiesiła.</translation>
        </message>
        <message>
            <source>A version gave a wrong answer and has no speed figure.</source>
            <translation>Jedna z wersji dała błędny wynik i nie ma pomiaru szybkości.</translation>
        </message>
        <message>
            <source>A version gave a wrong answer.</source>
            <translation>Jedna z wersji dała błędny wynik.</translation>
        </message>
        <message>
            <source>A virtualenv</source>
            <translation>W virtualenv</translation>
        </message>
        <message>
            <source>A virtualenv on the host</source>
            <translation>Virtualenv na hoście</translation>
        </message>
        <message>
            <source>A: %1</source>
            <translation>A: %1</translation>
        </message>
        <message>
            <source>AMD's cards have no CUDA.</source>
            <translation>Karty AMD nie obsługują CUDA.</translation>
        </message>
        <message>
            <source>Abort a drag</source>
            <translation>Przerwij przeciąganie</translation>
        </message>
        <message>
            <source>About gpudesk</source>
            <translation>O programie gpudesk</translation>
        </message>
        <message>
            <source>About the workload</source>
            <translation>Opis testu</translation>
        </message>
        <message>
            <source>Accept that (A)</source>
            <translation>Przyjmij (A)</translation>
        </message>
        <message>
            <source>Accept the host keys that have these fingerprints</source>
            <translation>Zaakceptuj klucze hostów o tych odciskach</translation>
        </message>
        <message>
            <source>Accept the nearest allowed choice after a refusal</source>
            <translation>Po odmowie przyjmij najbliższą dozwoloną możliwość</translation>
        </message>
        <message>
            <source>Add &amp;files…</source>
            <translation>Dodaj &amp;pliki…</translation>
        </message>
        <message>
            <source>Add --book for a short booking, or --book 2h for one of your own length.</source>
            <translation>Dodaj --book, aby zrobić krótką rezerwację, albo --book 2h, aby podać jej długość.</translation>
        </message>
        <message>
            <source>Add a f&amp;older…</source>
            <translation>Dodaj &amp;katalog…</translation>
        </message>
        <message>
            <source>Add the line for gateways to ~%1/.ssh/authorized_keys there.</source>
            <translation>Dodaj tam wiersz dla bram do ~%1/.ssh/authorized_keys.</translation>
        </message>
        <message>
            <source>Add the server's key to ~%1/.ssh/authorized_keys there. The account must exist and have a shell.</source>
            <translation>Dodaj tam klucz serwera do ~%1/.ssh/authorized_keys. Konto musi istnieć i mieć powłokę.</translation>
        </message>
        <message>
            <source>Add up an array, or the products of two</source>
            <translation>Suma elementów tablicy albo iloczynów elementów dwóch tablic</translation>
        </message>
        <message>
            <source>Add up the pull of gravity between all pairs of bodies</source>
            <translation>Sumowanie sił grawitacji między wszystkimi parami ciał</translation>
        </message>
        <message>
            <source>Added to your setup</source>
            <translation>Dodano do twojej konfiguracji</translation>
        </message>
        <message>
            <source>Addresses</source>
            <translation>Adresy</translation>
        </message>
        <message>
            <source>Against %1, in its fastest verified version: the tuned one, or %2.</source>
            <translation>Względem %1 w najszybszej zweryfikowanej wersji: zoptymalizowanej lub %2.</translation>
        </message>
        <message>
            <source>Against %1, in its fastest verified version: the tuned one.</source>
            <translation>Względem %1 w najszybszej zweryfikowanej wersji: zoptymalizowanej.</translation>
        </message>
        <message>
            <source>Against %1: %2</source>
            <translation>Względem „%1”: %2</translation>
        </message>
        <message>
            <source>Against twins</source>
            <translation>Wobec bliźniaczych</translation>
        </message>
        <message>
            <source>Age</source>
            <translation>Czas</translation>
        </message>
        <message>
            <source>All</source>
            <translation>Wszystkie</translation>
        </message>
        <message>
            <source>All &amp;runs</source>
            <translation>&amp;Wszystkie pomiary</translation>
        </message>
        <message>
            <source>All devices</source>
            <translation>Wszystkie urządzenia</translation>
        </message>
        <message>
            <source>All hosts</source>
            <translation>Wszystkie hosty</translation>
        </message>
        <message>
            <source>All kinds</source>
            <translation>Wszystkie rodzaje</translation>
        </message>
        <message>
            <source>All of it, as JSON for another computer or a script</source>
            <translation>Całość jako JSON, dla innego komputera lub skryptu</translation>
        </message>
        <message>
            <source>All of its series that has not ended</source>
            <translation>Wszystkie niezakończone rezerwacje jej cyklu</translation>
        </message>
        <message>
            <source>All operations</source>
            <translation>Wszystkie operacje</translation>
        </message>
        <message>
            <source>All precisions</source>
            <translation>Wszystkie precyzje</translation>
        </message>
        <message>
            <source>All run at once; default: this computer</source>
            <translation>Wszystkie liczą naraz; domyślnie: ten komputer</translation>
        </message>
        <message>
            <source>All sizes</source>
            <translation>Wszystkie rozmiary</translation>
        </message>
        <message>
            <source>All that runs in them ends, and what it has not saved will be lost.</source>
            <translation>Wszystko, co w nich działa, zostanie zakończone, a niezapisane dane przepadną.</translation>
        </message>
        <message>
            <source>All these hosts lead to one machine. Give "ssh" a range like that of "name".</source>
            <translation>Wszystkie te hosty prowadzą do jednego komputera. Podaj w "ssh" zakres taki jak w "name".</translation>
        </message>
        <message>
            <source>All versions</source>
            <translation>Wszystkie wersje</translation>
        </message>
        <message>
            <source>Allowed: %1, for %2.</source>
            <translation>Dozwolone: %1, dla użytkownika %2.</translation>
        </message>
        <message>
            <source>Allowed: %1.</source>
            <translation>Dozwolone: %1.</translation>
        </message>
        <message>
            <source>Allowed: it would end %1.</source>
            <translation>Dozwolone. Nowy koniec: %1.</translation>
        </message>
        <message>
            <source>Also health, processes, system, software and storage</source>
            <translation>Także kondycja, procesy, system, oprogramowanie i dyski</translation>
        </message>
        <message>
            <source>Also the bans that are over</source>
            <translation>Także blokady, które już minęły</translation>
        </message>
        <message>
            <source>Also the other hosts of its series on that date</source>
            <translation>Także pozostałe hosty jej cyklu w tym terminie</translation>
        </message>
        <message>
            <source>Amdahl's law</source>
            <translation>Prawo Amdahla</translation>
        </message>
        <message>
            <source>Amdahl's law: %1</source>
            <translation>Prawo Amdahla: %1</translation>
        </message>
        <message>
            <source>An SSH server answers at %1.</source>
            <translation>Pod adresem %1 odpowiada serwer SSH.</translation>
        </message>
        <message>
            <source>An earlier query (process %1) still hangs in the GPU driver and cannot be ended. The host needs a reboot: tell its administrator.</source>
            <translation>Wcześniejsze zapytanie (proces %1) wciąż wisi w sterowniku GPU i nie da się go zakończyć. Host wymaga restartu: zgłoś to administratorowi.</translation>
        </message>
        <message>
            <source>An empty one takes the name away</source>
            <translation>Pusta usuwa nazwę</translation>
        </message>
        <message>
            <source>An example lab with simulated readings and bookings</source>
            <translation>Przykładowe laboratorium z symulowanymi odczytami i rezerwacjami</translation>
        </message>
        <message>
            <source>An id or a file</source>
            <translation>Identyfikator lub plik</translation>
        </message>
        <message>
            <source>An id or a file; default: the latest</source>
            <translation>Identyfikator lub plik; domyślnie: najnowszy</translation>
        </message>
        <message>
            <source>An id, h100 or an exported file; default: the latest</source>
            <translation>Identyfikator, h100 lub wyeksportowany plik; domyślnie: najnowszy</translation>
        </message>
        <message>
            <source>An old calendar cannot tell what is free.</source>
            <translation>Z nieaktualnego kalendarza nie wynika, co jest wolne.</translation>
        </message>
        <message>
            <source>An old calendar cannot tell whether the booking still stands.</source>
            <translation>Z nieaktualnego kalendarza nie wynika, czy rezerwacja nadal obowiązuje.</translation>
        </message>
        <message>
            <source>Another gpudesk keeps %1 locked. Close it, and try again.</source>
            <translation>Inny gpudesk blokuje %1. Zamknij go i spróbuj ponownie.</translation>
        </message>
        <message>
            <source>Another host</source>
            <translation>Inny host</translation>
        </message>
        <message>
            <source>Another program was using the card.</source>
            <translation>Z karty korzystał inny program.</translation>
        </message>
        <message>
            <source>Another server is listening on %1.</source>
            <translation>Na %1 nasłuchuje inny serwer.</translation>
        </message>
        <message>
            <source>Answering</source>
            <translation>Odpowiada</translation>
        </message>
        <message>
            <source>Answers</source>
            <translation>Odpowiada</translation>
        </message>
        <message>
            <source>Answers checked</source>
            <translation>Weryfikacja wyników</translation>
        </message>
        <message>
            <source>Any</source>
            <translation>Dowolny</translation>
        </message>
        <message>
            <source>Any %1</source>
            <translation>Dowolna karta %1</translation>
        </message>
        <message>
            <source>Any CUDA version</source>
            <translation>Dowolna wersja CUDA</translation>
        </message>
        <message>
            <source>Any device</source>
            <translation>Dowolne urządzenie</translation>
        </message>
        <message>
            <source>Any host</source>
            <translation>Dowolny host</translation>
        </message>
        <message>
            <source>Any memory</source>
            <translation>Dowolna pamięć</translation>
        </message>
        <message>
            <source>Any model</source>
            <translation>Dowolny model</translation>
        </message>
        <message>
            <source>Any time</source>
            <translation>Cały okres</translation>
        </message>
        <message>
            <source>Any user</source>
            <translation>Dowolny użytkownik</translation>
        </message>
        <message>
            <source>Any workload</source>
            <translation>Dowolny test</translation>
        </message>
        <message>
            <source>Anybody's login</source>
            <translation>Dowolny login</translation>
        </message>
        <message>
            <source>Approve</source>
            <translation>Zatwierdź</translation>
        </message>
        <message>
            <source>Approve the lab file</source>
            <translation>Zatwierdzanie pliku laboratorium</translation>
        </message>
        <message>
            <source>Approve unasked, if it is as --show gave</source>
            <translation>Zatwierdź bez pytania, jeśli zgadza się z tym, co podało --show</translation>
        </message>
        <message>
            <source>Architecture</source>
            <translation>Architektura</translation>
        </message>
        <message>
            <source>Are these the keys of your lab's machines?</source>
            <translation>Czy to klucze komputerów twojego laboratorium?</translation>
        </message>
        <message>
            <source>As `bookings` shows it</source>
            <translation>Według `bookings`</translation>
        </message>
        <message>
            <source>As `devices` shows it</source>
            <translation>Według `devices`</translation>
        </message>
        <message>
            <source>As `job list` shows it</source>
            <translation>Według `job list`</translation>
        </message>
        <message>
            <source>As `status` names it</source>
            <translation>Według nazwy w `status`</translation>
        </message>
        <message>
            <source>As `status` shows it</source>
            <translation>Według `status`</translation>
        </message>
        <message>
            <source>As `workloads` shows it</source>
            <translation>Według `workloads`</translation>
        </message>
        <message>
            <source>As `workloads` shows it; default: all</source>
            <translation>Według `workloads`; domyślnie: wszystkie</translation>
        </message>
        <message>
            <source>As declared</source>
            <translation>Jak w deklaracji</translation>
        </message>
        <message>
            <source>As far as the rules allow</source>
            <translation>Tak długo, jak pozwalają zasady</translation>
        </message>
        <message>
            <source>As gpuArrays, with C left on the device (%1): %2.</source>
            <translation>Jako gpuArray, gdy C zostaje na urządzeniu (%1): %2.</translation>
        </message>
        <message>
            <source>As it runs on the CPU today, with all cores. A profiler tells you.</source>
            <translation>W obecnej wersji na CPU, na wszystkich rdzeniach. Ten udział zmierzysz profilerem.</translation>
        </message>
        <message>
            <source>As last seen</source>
            <translation>Ostatni znany stan</translation>
        </message>
        <message>
            <source>As ssh -F</source>
            <translation>Jak ssh -F</translation>
        </message>
        <message>
            <source>As the lab file declares it.</source>
            <translation>Według deklaracji w pliku laboratorium.</translation>
        </message>
        <message>
            <source>As the lab file names it</source>
            <translation>Według nazwy w pliku laboratorium</translation>
        </message>
        <message>
            <source>As the lab file names it, in any case</source>
            <translation>Według nazwy w pliku laboratorium; wielkość liter nie ma znaczenia</translation>
        </message>
        <message>
            <source>As the system</source>
            <translation>Jak w systemie</translation>
        </message>
        <message>
            <source>As they were added</source>
            <translation>Tak, jak zostały dodane</translation>
        </message>
        <message>
            <source>Ask %1.</source>
            <translation>Kontakt: %1.</translation>
        </message>
        <message>
            <source>Ask for 1 to %1 nodes and CPUs, and 0 to %1 GPUs.</source>
            <translation>Poproś o od 1 do %1 węzłów i CPU oraz od 0 do %1 GPU.</translation>
        </message>
        <message>
            <source>Ask for it with --variant %1.</source>
            <translation>Aby ją zmierzyć, podaj --variant %1.</translation>
        </message>
        <message>
            <source>Ask them, or an administrator.</source>
            <translation>Poproś tę osobę albo administratora.</translation>
        </message>
        <message>
            <source>Asking %1 for its GPUs…</source>
            <translation>Odpytywanie %1 o GPU…</translation>
        </message>
        <message>
            <source>Asking TensorHive for its key…</source>
            <translation>Pobieranie klucza z TensorHive…</translation>
        </message>
        <message>
            <source>Asking TensorHive…</source>
            <translation>Łączenie z TensorHive…</translation>
        </message>
        <message>
            <source>Asking the scheduler…</source>
            <translation>Odpytywanie systemu kolejkowego…</translation>
        </message>
        <message>
            <source>Assigned</source>
            <translation>Przydzielone</translation>
        </message>
        <message>
            <source>Assigned to you by the site</source>
            <translation>Przydzielone ci przez ośrodek</translation>
        </message>
        <message>
            <source>Assigned to you by the site: %1 (%2).</source>
            <translation>Przydzielone ci przez ośrodek: %1 (%2).</translation>
        </message>
        <message>
            <source>Assigned to you by the site: %1. Which of these cards that means cannot be told.</source>
            <translation>Przydzielone ci przez ośrodek: %1. Nie da się ustalić, które to karty.</translation>
        </message>
        <message>
            <source>At its power limit</source>
            <translation>Na limicie mocy</translation>
        </message>
        <message>
            <source>At most %L1 bookings can be made or changed at a time, not %L2.</source>
            <translation>Naraz można utworzyć lub zmienić najwyżej %L1 rezerwacji, a nie %L2.</translation>
        </message>
        <message>
            <source>At most so many entries</source>
            <translation>Najwyżej tyle wpisów</translation>
        </message>
        <message>
            <source>At most so many, the newest first</source>
            <translation>Najwyżej tyle, od najnowszych</translation>
        </message>
        <message>
            <source>At size %1.</source>
            <translation>Przy rozmiarze %1.</translation>
        </message>
        <message>
            <source>At the jump host %1: %2</source>
            <translation>Na hoście pośrednim %1: %2</translation>
        </message>
        <message>
            <source>Automatic</source>
            <translation>Automatycznie</translation>
        </message>
        <message>
            <source>Automatic, or 1024, 256x4096</source>
            <translation>Auto lub np. 1024, 256x4096</translation>
        </message>
        <message>
            <source>Available</source>
            <translation>Dostępne</translation>
        </message>
        <message>
            <source>B</source>
            <translation>B</translation>
        </message>
        <message>
            <source>B&amp;ans</source>
            <translation>&amp;Blokady</translation>
        </message>
        <message>
            <source>B: %1</source>
            <translation>B: %1</translation>
        </message>
        <message>
            <source>Back ends</source>
            <translation>Backendy</translation>
        </message>
        <message>
            <source>Backed up %1 to %2.</source>
            <translation>Zapisano kopię zapasową %1 w %2.</translation>
        </message>
        <message>
            <source>Ban</source>
            <translation>Zablokuj</translation>
        </message>
        <message>
            <source>Ban somebody</source>
            <translation>Nowa blokada</translation>
        </message>
        <message>
            <source>Ban this &amp;person…</source>
            <translation>Zablokuj o&amp;sobę…</translation>
        </message>
        <message>
            <source>Banned by</source>
            <translation>Nałożona przez</translation>
        </message>
        <message>
            <source>Bans</source>
            <translation>Blokady</translation>
        </message>
        <message>
            <source>Bans in force</source>
            <translation>Obowiązujące blokady</translation>
        </message>
        <message>
            <source>BatchMode in the SSH configuration forbids asking for it.</source>
            <translation>BatchMode w konfiguracji SSH zabrania o to pytać.</translation>
        </message>
        <message>
            <source>Before you leave %1</source>
            <translation>Zanim opuścisz %1</translation>
        </message>
        <message>
            <source>Begin a booking, or pick one up to move it with the keys above</source>
            <translation>Zacznij rezerwację albo chwyć ją, by przesunąć klawiszami</translation>
        </message>
        <message>
            <source>Benchmark</source>
            <translation>Benchmark</translation>
        </message>
        <message>
            <source>Benchmark the lab's GPUs to see which choice would finish first.</source>
            <translation>Uruchom benchmark na GPU laboratorium, aby zobaczyć, gdzie praca skończy się najwcześniej.</translation>
        </message>
        <message>
            <source>Benchmarks</source>
            <translation>Benchmarki</translation>
        </message>
        <message>
            <source>Benchmarks on %1</source>
            <translation>Benchmarki na %1</translation>
        </message>
        <message>
            <source>Benchmarks on %1, %2</source>
            <translation>Benchmarki na %1, %2</translation>
        </message>
        <message>
            <source>Best CPU version</source>
            <translation>Najlepsza wersja na CPU</translation>
        </message>
        <message>
            <source>Best rate</source>
            <translation>Najlepsza wydajność</translation>
        </message>
        <message>
            <source>Bin %1</source>
            <translation>Przedział %1</translation>
        </message>
        <message>
            <source>Blur an image with a separable filter of 9 by 9 pixels</source>
            <translation>Rozmycie obrazu separowalnym filtrem 9 na 9 pikseli</translation>
        </message>
        <message>
            <source>Book</source>
            <translation>Zarezerwuj</translation>
        </message>
        <message>
            <source>Book %1</source>
            <translation>Zarezerwuj %1</translation>
        </message>
        <message>
            <source>Book %1 of %2 for %3?</source>
            <translation>Zarezerwować %1 hosta %2 na %3?</translation>
        </message>
        <message>
            <source>Book GPUs of a host</source>
            <translation>Zarezerwuj GPU hosta</translation>
        </message>
        <message>
            <source>Book a room for students</source>
            <translation>Zarezerwuj salę dla studentów</translation>
        </message>
        <message>
            <source>Book and run</source>
            <translation>Zarezerwuj i uruchom</translation>
        </message>
        <message>
            <source>Book for another lecturer</source>
            <translation>Zarezerwuj dla innego prowadzącego</translation>
        </message>
        <message>
            <source>Book for somebody else, under their limits</source>
            <translation>Zarezerwuj dla innej osoby, w ramach jej limitów</translation>
        </message>
        <message>
            <source>Book it</source>
            <translation>Zarezerwuj</translation>
        </message>
        <message>
            <source>Book the GPUs that your processes already run on</source>
            <translation>Zarezerwuj GPU, na których już działają twoje procesy</translation>
        </message>
        <message>
            <source>Book the first, or the one that finishes first</source>
            <translation>Zarezerwuj pierwszy termin albo ten, który skończy się najwcześniej</translation>
        </message>
        <message>
            <source>Book what I am using…</source>
            <translation>Zarezerwuj to, czego używam…</translation>
        </message>
        <message>
            <source>Booked</source>
            <translation>Zarezerwowane</translation>
        </message>
        <message>
            <source>Booked</source>
            <comment>a narrow column</comment>
            <translation>Rezerwacje</translation>
        </message>
        <message>
            <source>Booked %1 of %2 until %3. %4</source>
            <translation>Zarezerwowano %1 na %2 do %3. %4</translation>
        </message>
        <message>
            <source>Booked a class: %1</source>
            <translation>Zarezerwowano zajęcia: %1</translation>
        </message>
        <message>
            <source>Booked already</source>
            <translation>Już zarezerwowane</translation>
        </message>
        <message>
            <source>Booked but idle</source>
            <translation>Zarezerwowane, bezczynne</translation>
        </message>
        <message>
            <source>Booked by %1</source>
            <translation>Rezerwacja: %1</translation>
        </message>
        <message>
            <source>Booked for %1, but nothing computes on it.</source>
            <translation>Rezerwacja: %1, ale nic na nim nie liczy.</translation>
        </message>
        <message>
            <source>Booked for %1: %2.</source>
            <translation>Zarezerwowano dla użytkownika %1: %2.</translation>
        </message>
        <message>
            <source>Booked time is used, idle or unobserved, and the share leaves out what was unobserved. Unbooked is work outside the person's bookings.</source>
            <translation>Czas zarezerwowany jest wykorzystany, bezczynny albo bez odczytu; ten ostatni nie wlicza się do wykorzystania. „Bez rezerwacji” to praca poza rezerwacjami danej osoby.</translation>
        </message>
        <message>
            <source>Booked:</source>
            <translation>Zarezerwowano:</translation>
        </message>
        <message>
            <source>Booked: %1</source>
            <translation>Zarezerwowano: %1</translation>
        </message>
        <message>
            <source>Booked: %1 GPU-hours
Used: %2
Idle: %3
Unobserved: %4
Without a booking: %5</source>
            <translation>Zarezerwowane: %1 godz. GPU
Wykorzystane: %2
Bezczynne: %3
Bez odczytu: %4
Bez rezerwacji: %5</translation>
        </message>
        <message>
            <source>Booked: %1.</source>
            <translation>Zarezerwowano: %1.</translation>
        </message>
        <message>
            <source>Booking</source>
            <translation>Rezerwacja</translation>
        </message>
        <message>
            <source>Booking %1</source>
            <translation>Rezerwacja %1</translation>
        </message>
        <message>
            <source>Booking %1 has the same holder, title and times, so in TensorHive the two are one booking.</source>
            <translation>Rezerwacja %1 ma tego samego właściciela, tytuł i godziny, więc w TensorHive obie są jedną rezerwacją.</translation>
        </message>
        <message>
            <source>Booking %1 is for %2, and not for you.</source>
            <translation>Rezerwacja %1 należy do użytkownika %2, a nie do ciebie.</translation>
        </message>
        <message>
            <source>Booking %1 is on %2, whose scheduler gives out the GPUs. Leave the booking out.</source>
            <translation>Rezerwacja %1 jest na %2, gdzie GPU przydziela system kolejkowy. Pomiń rezerwację.</translation>
        </message>
        <message>
            <source>Booking %1 is on another host, %2.</source>
            <translation>Rezerwacja %1 jest na innym hoście, %2.</translation>
        </message>
        <message>
            <source>Booking %1 is over.</source>
            <translation>Rezerwacja %1 już się skończyła.</translation>
        </message>
        <message>
            <source>Booking %1 was cancelled.</source>
            <translation>Rezerwacja %1 została anulowana.</translation>
        </message>
        <message>
            <source>Booking of %1</source>
            <translation>Rezerwacja: %1</translation>
        </message>
        <message>
            <source>Bookings</source>
            <translation>Rezerwacje</translation>
        </message>
        <message>
            <source>Bookings adopted: %L1, of them under a new id: %L2. Adopted before: %L3. Left out: %L4.</source>
            <translation>Przejęte rezerwacje: %L1, w tym z nowym identyfikatorem: %L2. Przejęte wcześniej: %L3. Pominięte: %L4.</translation>
        </message>
        <message>
            <source>Bookings are kept in one place. Remove either "server" or "tensorhive".</source>
            <translation>Rezerwacje prowadzi się w jednym miejscu. Usuń "server" albo "tensorhive".</translation>
        </message>
        <message>
            <source>Bookings are not known. %1</source>
            <translation>Rezerwacje nie są znane. %1</translation>
        </message>
        <message>
            <source>Bookings that are hit</source>
            <translation>Kolidujące rezerwacje</translation>
        </message>
        <message>
            <source>Booking…</source>
            <translation>Rezerwację…</translation>
        </message>
        <message>
            <source>Book…</source>
            <translation>Zarezerwuj…</translation>
        </message>
        <message>
            <source>Borrowed from the same model on %1.</source>
            <translation>Wynik tego samego modelu z hosta %1.</translation>
        </message>
        <message>
            <source>Buffer alignment</source>
            <translation>Wyrównanie buforów</translation>
        </message>
        <message>
            <source>Building one there failed:
%1</source>
            <translation>Budowanie na hoście nie powiodło się:
%1</translation>
        </message>
        <message>
            <source>Building one there has stalled. The host may be too busy.</source>
            <translation>Budowanie na hoście utknęło. Host może być zbyt obciążony.</translation>
        </message>
        <message>
            <source>Building the runner on %1</source>
            <translation>Budowanie runnera na %1</translation>
        </message>
        <message>
            <source>Bus</source>
            <translation>Magistrala</translation>
        </message>
        <message>
            <source>By &amp;host</source>
            <translation>Wg &amp;hostów</translation>
        </message>
        <message>
            <source>By &amp;month</source>
            <translation>Wg &amp;miesięcy</translation>
        </message>
        <message>
            <source>By &amp;person</source>
            <translation>Wg &amp;osób</translation>
        </message>
        <message>
            <source>By name</source>
            <translation>Według nazwy</translation>
        </message>
        <message>
            <source>C&amp;PUs a node</source>
            <translation>&amp;CPU na węzeł</translation>
        </message>
        <message>
            <source>C&amp;hart</source>
            <translation>W&amp;ykres</translation>
        </message>
        <message>
            <source>C&amp;hoose</source>
            <translation>W&amp;ybierz</translation>
        </message>
        <message>
            <source>C&amp;o-holders</source>
            <translation>Współwłaś&amp;ciciele</translation>
        </message>
        <message>
            <source>C&amp;ommand</source>
            <translation>&amp;Polecenie</translation>
        </message>
        <message>
            <source>CLBlast (libclblast.so.1) is not installed on this host.</source>
            <translation>Na tym hoście nie zainstalowano CLBlast (libclblast.so.1).</translation>
        </message>
        <message>
            <source>CPU</source>
            <translation>CPU</translation>
        </message>
        <message>
            <source>CPU %1</source>
            <translation>CPU %1</translation>
        </message>
        <message>
            <source>CPU threads; default: all</source>
            <translation>Wątki CPU; domyślnie: wszystkie</translation>
        </message>
        <message>
            <source>CPU use</source>
            <translation>Użycie CPU</translation>
        </message>
        <message>
            <source>CPUs</source>
            <translation>CPU</translation>
        </message>
        <message>
            <source>CSV has no columns for classes, maintenance, series or co-holders. iCalendar keeps them.</source>
            <translation>CSV nie ma kolumn na zajęcia, serwis, cykle ani współwłaścicieli. Zachowuje je iCalendar.</translation>
        </message>
        <message>
            <source>CSV, for spreadsheets</source>
            <translation>CSV, do arkuszy kalkulacyjnych</translation>
        </message>
        <message>
            <source>CSV, iCalendar, or TensorHive's hosts_config.ini or database.sqlite</source>
            <translation>CSV, iCalendar albo hosts_config.ini lub database.sqlite z TensorHive</translation>
        </message>
        <message>
            <source>CUDA Toolkit that suits the card</source>
            <translation>CUDA Toolkit pasujący do karty</translation>
        </message>
        <message>
            <source>CUDA cores</source>
            <translation>Rdzenie CUDA</translation>
        </message>
        <message>
            <source>CUDA cores of a multiprocessor</source>
            <translation>Rdzenie CUDA multiprocesora</translation>
        </message>
        <message>
            <source>CUDA kernel</source>
            <translation>Kernel CUDA</translation>
        </message>
        <message>
            <source>CUDA toolkit</source>
            <translation>CUDA Toolkit</translation>
        </message>
        <message>
            <source>Cache</source>
            <translation>Pamięć podręczna</translation>
        </message>
        <message>
            <source>Cache line</source>
            <translation>Linia pamięci podręcznej</translation>
        </message>
        <message>
            <source>Calendar</source>
            <translation>Kalendarz</translation>
        </message>
        <message>
            <source>Calendars, tables and TensorHive's files (*.ics *.csv *.tsv *.txt *.sqlite *.ini);;All files (*)</source>
            <translation>Kalendarze, tabele i pliki TensorHive (*.ics *.csv *.tsv *.txt *.sqlite *.ini);;Wszystkie pliki (*)</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Anuluj</translation>
        </message>
        <message>
            <source>Cancel booking</source>
            <translation>Anuluj rezerwację</translation>
        </message>
        <message>
            <source>Cancel booking…</source>
            <translation>Anuluj rezerwację…</translation>
        </message>
        <message>
            <source>Cancel it instead.</source>
            <translation>Zamiast tego ją anuluj.</translation>
        </message>
        <message>
            <source>Cancel or release the booking</source>
            <translation>Anuluj lub zwolnij rezerwację</translation>
        </message>
        <message>
            <source>Cancel their jobs instead</source>
            <translation>Zamiast tego anuluj ich zadania</translation>
        </message>
        <message>
            <source>Cancel this booking?</source>
            <translation>Anulować tę rezerwację?</translation>
        </message>
        <message>
            <source>Cancelled:</source>
            <translation>Anulowano:</translation>
        </message>
        <message>
            <source>Cancelled: %1</source>
            <translation>Anulowano: %1</translation>
        </message>
        <message>
            <source>Cancelled: %1.</source>
            <translation>Anulowano: %1.</translation>
        </message>
        <message>
            <source>Cannot connect to %1: %2.</source>
            <translation>Nie można połączyć się z %1: %2.</translation>
        </message>
        <message>
            <source>Cannot connect to %1: %2. Check that the host is on and runs an SSH server.</source>
            <translation>Nie można połączyć się z %1: %2. Sprawdź, czy host jest włączony i czy działa na nim serwer SSH.</translation>
        </message>
        <message>
            <source>Cannot create the folder %1: %2.</source>
            <translation>Nie można utworzyć katalogu %1: %2.</translation>
        </message>
        <message>
            <source>Cannot delete %1: %2.</source>
            <translation>Nie można usunąć %1: %2.</translation>
        </message>
        <message>
            <source>Cannot expand "%1". Write a range from low to high, such as [01-18], of at most %2 hosts.</source>
            <translation>Nie można rozwinąć „%1”. Zapisz zakres rosnąco, np. [01-18], do %2 hostów.</translation>
        </message>
        <message>
            <source>Cannot export to %1. %2</source>
            <translation>Nie można wyeksportować do %1. %2</translation>
        </message>
        <message>
            <source>Cannot export to %1: its name must end in .csv, .json or .html.</source>
            <translation>Nie można wyeksportować do %1: nazwa musi kończyć się na .csv, .json lub .html.</translation>
        </message>
        <message>
            <source>Cannot export to %1: the name must end in %2.</source>
            <translation>Nie można eksportować do %1: nazwa musi kończyć się na %2.</translation>
        </message>
        <message>
            <source>Cannot export to %1: the name must end in .ics or .csv.</source>
            <translation>Nie można wyeksportować do %1: nazwa musi kończyć się na .ics lub .csv.</translation>
        </message>
        <message>
            <source>Cannot export to %1: the name must end in .png, .svg or .pdf.</source>
            <translation>Nie można wyeksportować do %1: nazwa musi kończyć się na .png, .svg lub .pdf.</translation>
        </message>
        <message>
            <source>Cannot export to %1: the name must end in .png, .svg, .pdf, .csv, .json, .tex or .html.</source>
            <translation>Nie można wyeksportować do %1: nazwa musi kończyć się na .png, .svg, .pdf, .csv, .json, .tex lub .html.</translation>
        </message>
        <message>
            <source>Cannot export to %1: there is no folder %2.</source>
            <translation>Nie można wyeksportować do %1: nie ma katalogu %2.</translation>
        </message>
        <message>
            <source>Cannot export to %1: you may not write in %2.</source>
            <translation>Nie można wyeksportować do %1: nie masz prawa zapisu w %2.</translation>
        </message>
        <message>
            <source>Cannot import %1. %2</source>
            <translation>Nie można zaimportować pliku %1. %2</translation>
        </message>
        <message>
            <source>Cannot listen on %1: %2.</source>
            <translation>Nie można nasłuchiwać na %1: %2.</translation>
        </message>
        <message>
            <source>Cannot lock the data folder %1: %2.</source>
            <translation>Nie można zablokować katalogu danych %1: %2.</translation>
        </message>
        <message>
            <source>Cannot log in to %1 as %2.</source>
            <translation>Nie można zalogować się na %1 jako %2.</translation>
        </message>
        <message>
            <source>Cannot look up the name %1: %2. Check its spelling, and your network or VPN.</source>
            <translation>Nie można znaleźć nazwy %1: %2. Sprawdź pisownię oraz swoją sieć lub VPN.</translation>
        </message>
        <message>
            <source>Cannot make a scratch folder for the demo: %1.</source>
            <translation>Nie można utworzyć katalogu tymczasowego dla demo: %1.</translation>
        </message>
        <message>
            <source>Cannot open the folder %1: %2.</source>
            <translation>Nie można otworzyć katalogu %1: %2.</translation>
        </message>
        <message>
            <source>Cannot pack the uploads with tar: %1.</source>
            <translation>Nie można spakować wysyłanych plików programem tar: %1.</translation>
        </message>
        <message>
            <source>Cannot pack the uploads. %1</source>
            <translation>Nie można spakować wysyłanych plików. %1</translation>
        </message>
        <message>
            <source>Cannot put gpudesk-runner on %1.</source>
            <translation>Nie można umieścić programu gpudesk-runner na %1.</translation>
        </message>
        <message>
            <source>Cannot reach TensorHive at %1: %2.</source>
            <translation>Nie można połączyć się z TensorHive pod adresem %1: %2.</translation>
        </message>
        <message>
            <source>Cannot reach TensorHive at %1: a proxy before it refuses with status %2. It may admit only the lab's own network.</source>
            <translation>Nie można połączyć się z TensorHive pod adresem %1: stojące przed nim proxy odmawia kodem %2. Być może wpuszcza tylko z sieci laboratorium.</translation>
        </message>
        <message>
            <source>Cannot reach the server %1. %2</source>
            <translation>Nie można połączyć się z serwerem %1. %2</translation>
        </message>
        <message>
            <source>Cannot read %1: %2.</source>
            <translation>Nie można odczytać %1: %2.</translation>
        </message>
        <message>
            <source>Cannot read %1: it is a folder.</source>
            <translation>Nie można odczytać %1: to katalog.</translation>
        </message>
        <message>
            <source>Cannot read the GPU "%1". Write 1 to %2 cards as "2x RTX 2080 8GB".</source>
            <translation>Nie można odczytać opisu GPU „%1”. Podaj od 1 do %2 kart w postaci "2x RTX 2080 8GB".</translation>
        </message>
        <message>
            <source>Cannot read the SSH configuration: %1</source>
            <translation>Nie można odczytać konfiguracji SSH: %1</translation>
        </message>
        <message>
            <source>Cannot read your TensorHive login from the keyring: %1.</source>
            <translation>Nie można odczytać danych logowania do TensorHive z pęku kluczy: %1.</translation>
        </message>
        <message>
            <source>Cannot send through the mail server %1: %2.</source>
            <translation>Nie można wysłać przez serwer poczty %1: %2.</translation>
        </message>
        <message>
            <source>Cannot start %1: %2.</source>
            <translation>Nie można uruchomić %1: %2.</translation>
        </message>
        <message>
            <source>Cannot start a shell for the ProxyCommand: %1.</source>
            <translation>Nie można uruchomić powłoki dla ProxyCommand: %1.</translation>
        </message>
        <message>
            <source>Cannot upload %1: there is no such file or folder.</source>
            <translation>Nie można wysłać %1: nie ma takiego pliku ani katalogu.</translation>
        </message>
        <message>
            <source>Cannot use %1: %2.</source>
            <translation>Nie można użyć %1: %2.</translation>
        </message>
        <message>
            <source>Cannot write %1: %2.</source>
            <translation>Nie można zapisać %1: %2.</translation>
        </message>
        <message>
            <source>Cannot write the log: %1.</source>
            <translation>Nie można wypisać logu: %1.</translation>
        </message>
        <message>
            <source>Cards</source>
            <translation>Karty</translation>
        </message>
        <message>
            <source>Cards without a figure, not drawn: %1.</source>
            <translation>Niepokazane karty bez wyniku: %1.</translation>
        </message>
        <message>
            <source>Cause</source>
            <translation>Przyczyna</translation>
        </message>
        <message>
            <source>Ceiling: a kernel that takes no time</source>
            <translation>Granica: kernel, który nie zajmuje czasu</translation>
        </message>
        <message>
            <source>Change a booking</source>
            <translation>Zmień rezerwację</translation>
        </message>
        <message>
            <source>Change log</source>
            <translation>Dziennik zmian</translation>
        </message>
        <message>
            <source>Change log…</source>
            <translation>Dziennik zmian…</translation>
        </message>
        <message>
            <source>Change which bookings?</source>
            <translation>Które rezerwacje zmienić?</translation>
        </message>
        <message>
            <source>Changed:</source>
            <translation>Zmieniono:</translation>
        </message>
        <message>
            <source>Changed: %1</source>
            <translation>Zmieniono: %1</translation>
        </message>
        <message>
            <source>Changed: %1, to %2, "%3".</source>
            <translation>Zmieniono: %1 na %2, „%3”.</translation>
        </message>
        <message>
            <source>Changed: %1.</source>
            <translation>Zmieniono: %1.</translation>
        </message>
        <message>
            <source>Chart</source>
            <translation>Wykres</translation>
        </message>
        <message>
            <source>Charts</source>
            <translation>Wykresy</translation>
        </message>
        <message>
            <source>Check</source>
            <translation>Sprawdź</translation>
        </message>
        <message>
            <source>Check a host step by step</source>
            <translation>Sprawdź host krok po kroku</translation>
        </message>
        <message>
            <source>Check a room</source>
            <translation>Sprawdź salę</translation>
        </message>
        <message>
            <source>Check again</source>
            <translation>Sprawdź ponownie</translation>
        </message>
        <message>
            <source>Check all hosts of a group before a class</source>
            <translation>Sprawdź wszystkie hosty grupy przed zajęciami</translation>
        </message>
        <message>
            <source>Check now</source>
            <translation>Sprawdź teraz</translation>
        </message>
        <message>
            <source>Check of %1</source>
            <translation>Kontrola hosta %1</translation>
        </message>
        <message>
            <source>Check the login name and what you typed. It is not sent again.</source>
            <translation>Sprawdź login i wpisane dane. Nie zostaną wysłane ponownie.</translation>
        </message>
        <message>
            <source>Checked %1 ago.</source>
            <translation>Sprawdzono %1 temu.</translation>
        </message>
        <message>
            <source>Checking each row…</source>
            <translation>Sprawdzanie wierszy…</translation>
        </message>
        <message>
            <source>Checking: %1 of %2 done…</source>
            <translation>Sprawdzanie: gotowe %1 z %2…</translation>
        </message>
        <message>
            <source>Checking…</source>
            <translation>Sprawdzanie…</translation>
        </message>
        <message>
            <source>Choose a password for TensorHive:</source>
            <translation>Wybierz hasło do TensorHive:</translation>
        </message>
        <message>
            <source>Choose a shorter period.</source>
            <translation>Wybierz krótszy okres.</translation>
        </message>
        <message>
            <source>Choose a workload to see which choice would finish first.</source>
            <translation>Wybierz test, aby zobaczyć, gdzie praca skończy się najwcześniej.</translation>
        </message>
        <message>
            <source>Choose another GPU, or the CPU alone.</source>
            <translation>Wybierz inne GPU albo samo CPU.</translation>
        </message>
        <message>
            <source>Choose another run.</source>
            <translation>Wybierz inny pomiar.</translation>
        </message>
        <message>
            <source>Choose at least one GPU.</source>
            <translation>Wybierz co najmniej jedno GPU.</translation>
        </message>
        <message>
            <source>Choose at least one back end.</source>
            <translation>Wybierz co najmniej jeden backend.</translation>
        </message>
        <message>
            <source>Choose at least one host.</source>
            <translation>Wybierz co najmniej jeden host.</translation>
        </message>
        <message>
            <source>Choose at least one workload.</source>
            <translation>Wybierz co najmniej jeden test.</translation>
        </message>
        <message>
            <source>Choose one for the rows that name none</source>
            <translation>Wybierz dla wierszy, które go nie podają</translation>
        </message>
        <message>
            <source>Class</source>
            <translation>Zajęcia</translation>
        </message>
        <message>
            <source>Class of %1</source>
            <translation>Zajęcia: %1</translation>
        </message>
        <message>
            <source>Class…</source>
            <translation>Zajęcia…</translation>
        </message>
        <message>
            <source>Click a heading</source>
            <translation>Kliknij nagłówek</translation>
        </message>
        <message>
            <source>Click to unfold.</source>
            <translation>Kliknij, aby rozwinąć.</translation>
        </message>
        <message>
            <source>Clients will refuse this socket. %1</source>
            <translation>Klienci odrzucą to gniazdo. %1</translation>
        </message>
        <message>
            <source>Clock</source>
            <translation>Taktowanie</translation>
        </message>
        <message>
            <source>Close</source>
            <translation>Zamknij</translation>
        </message>
        <message>
            <source>Close GPUs for a time, and list whose bookings that hits</source>
            <translation>Wyłącz GPU z użytku na pewien czas i wypisz rezerwacje, z którymi to koliduje</translation>
        </message>
        <message>
            <source>Close all your tmux and screen sessions there</source>
            <translation>Zamknij tam wszystkie swoje sesje tmux i screen</translation>
        </message>
        <message>
            <source>Close it, as tmux:NAME; may be repeated</source>
            <translation>Zamknij ją, np. tmux:NAZWA; można powtarzać</translation>
        </message>
        <message>
            <source>Close sessions…</source>
            <translation>Zamknij sesje…</translation>
        </message>
        <message>
            <source>Close them</source>
            <translation>Zamknij je</translation>
        </message>
        <message>
            <source>Close these sessions on %1?</source>
            <translation>Zamknąć te sesje na %1?</translation>
        </message>
        <message>
            <source>Closed</source>
            <translation>Zamknięte</translation>
        </message>
        <message>
            <source>Clu&amp;ster</source>
            <translation>Kla&amp;ster</translation>
        </message>
        <message>
            <source>Cluster</source>
            <translation>Klaster</translation>
        </message>
        <message>
            <source>Co&amp;mparison</source>
            <translation>P&amp;orównanie</translation>
        </message>
        <message>
            <source>Columns that are not read: %1.</source>
            <translation>Pomijane kolumny: %1.</translation>
        </message>
        <message>
            <source>Command</source>
            <translation>Polecenie</translation>
        </message>
        <message>
            <source>Commands run as %1.</source>
            <translation>Polecenia działają jako %1.</translation>
        </message>
        <message>
            <source>Compare that with ssh-keygen -l on its key in /etc/ssh. Then confirm it here in a terminal, or with --trust FINGERPRINT, or set "host_key" in the lab file.</source>
            <translation>Porównaj go z wynikiem ssh-keygen -l dla klucza w /etc/ssh na hoście. Potem potwierdź go tutaj w terminalu, opcją --trust ODCISK albo ustaw "host_key" w pliku laboratorium.</translation>
        </message>
        <message>
            <source>Compile the CUDA kernels with the host's NVRTC</source>
            <translation>Kompiluj kernele CUDA przez NVRTC hosta</translation>
        </message>
        <message>
            <source>Compilers, instruction set and libraries: %1</source>
            <translation>Kompilatory, zestaw instrukcji i biblioteki: %1</translation>
        </message>
        <message>
            <source>Compute capability</source>
            <translation>Compute capability</translation>
        </message>
        <message>
            <source>Compute mode</source>
            <translation>Tryb obliczeń</translation>
        </message>
        <message>
            <source>Compute preemption</source>
            <translation>Wywłaszczanie obliczeń</translation>
        </message>
        <message>
            <source>Compute units</source>
            <translation>Jednostki obliczeniowe</translation>
        </message>
        <message>
            <source>Connecting to %1…</source>
            <translation>Łączenie z %1…</translation>
        </message>
        <message>
            <source>Connecting…</source>
            <translation>Łączenie…</translation>
        </message>
        <message>
            <source>Connection refused</source>
            <translation>połączenie odrzucone</translation>
        </message>
        <message>
            <source>Connection timed out</source>
            <translation>upłynął limit czasu połączenia</translation>
        </message>
        <message>
            <source>Constant memory</source>
            <translation>Pamięć stała</translation>
        </message>
        <message>
            <source>Contact no other machine</source>
            <translation>Nie łącz się z innymi komputerami</translation>
        </message>
        <message>
            <source>Contact: %1</source>
            <translation>Kontakt: %1</translation>
        </message>
        <message>
            <source>Container</source>
            <translation>Kontener</translation>
        </message>
        <message>
            <source>Continue</source>
            <translation>Dalej</translation>
        </message>
        <message>
            <source>Cooperative launch</source>
            <translation>Uruchamianie kooperacyjne</translation>
        </message>
        <message>
            <source>Cooperative launch on several cards</source>
            <translation>Uruchamianie kooperacyjne na kilku kartach</translation>
        </message>
        <message>
            <source>Copied</source>
            <translation>Skopiowano</translation>
        </message>
        <message>
            <source>Copied, for a shell on %1: %2</source>
            <translation>Skopiowano, dla powłoki na %1: %2</translation>
        </message>
        <message>
            <source>Copies while a kernel runs</source>
            <translation>Kopiuje podczas pracy kernela</translation>
        </message>
        <message>
            <source>Copy</source>
            <translation>Kopiuj</translation>
        </message>
        <message>
            <source>Copy CUDA_VISIBLE_DEVICES for this card</source>
            <translation>Kopiuj CUDA_VISIBLE_DEVICES dla tej karty</translation>
        </message>
        <message>
            <source>Copy a file or a folder into it first</source>
            <translation>Najpierw skopiuj do niego plik lub katalog</translation>
        </message>
        <message>
            <source>Copy a line that selects the booked GPUs in a shell</source>
            <translation>Kopiuj wiersz, który wybiera w powłoce zarezerwowane GPU</translation>
        </message>
        <message>
            <source>Copy an array, and add a multiple of one array to another</source>
            <translation>Kopiowanie tablicy i dodawanie wielokrotności jednej tablicy do drugiej</translation>
        </message>
        <message>
            <source>Copy engines</source>
            <translation>Silniki kopiujące</translation>
        </message>
        <message>
            <source>Copy line</source>
            <translation>Kopiuj</translation>
        </message>
        <message>
            <source>Copy the line that selects its GPUs</source>
            <translation>Kopiuj wiersz wybierający jej GPU</translation>
        </message>
        <message>
            <source>Copy the stored data into one file, while the server may run</source>
            <translation>Skopiuj zapisane dane do jednego pliku; serwer może w tym czasie działać</translation>
        </message>
        <message>
            <source>Copy which bookings?</source>
            <translation>Które rezerwacje skopiować?</translation>
        </message>
        <message>
            <source>Copy, GB/s</source>
            <translation>Kopiowanie, GB/s</translation>
        </message>
        <message>
            <source>Copying %1</source>
            <translation>Kopiowanie %1</translation>
        </message>
        <message>
            <source>Copying the runner to %1</source>
            <translation>Kopiowanie runnera na %1</translation>
        </message>
        <message>
            <source>Copying the runner's sources to %1</source>
            <translation>Kopiowanie źródeł runnera na %1</translation>
        </message>
        <message>
            <source>Corrected ECC errors since the driver was loaded: %1. They do not affect results.</source>
            <translation>Skorygowane błędy ECC od załadowania sterownika: %1. Nie wpływają na wyniki.</translation>
        </message>
        <message>
            <source>Corrected memory errors</source>
            <translation>Skorygowane błędy pamięci</translation>
        </message>
        <message>
            <source>Could not convert: %1 = %2</source>
            <translation>Nieprawidłowa wartość: %1 = %2</translation>
        </message>
        <message>
            <source>Count how often each of the 256 values of a byte occurs</source>
            <translation>Zliczanie wystąpień każdej z 256 wartości bajtu</translation>
        </message>
        <message>
            <source>Ctrl and drag</source>
            <translation>Ctrl i przeciąganie</translation>
        </message>
        <message>
            <source>Ctrl and the wheel</source>
            <translation>Ctrl i kółko</translation>
        </message>
        <message>
            <source>Ctrl-C ends only the wait.</source>
            <translation>Ctrl-C przerywa tylko oczekiwanie.</translation>
        </message>
        <message>
            <source>Cut off the user id %1 (%2): %3</source>
            <translation>Odłączono użytkownika o identyfikatorze %1 (%2): %3</translation>
        </message>
        <message>
            <source>Date</source>
            <translation>Termin</translation>
        </message>
        <message>
            <source>Dates</source>
            <translation>Terminy</translation>
        </message>
        <message>
            <source>Day</source>
            <translation>Dzień</translation>
        </message>
        <message>
            <source>Default</source>
            <translation>Domyślnie</translation>
        </message>
        <message>
            <source>Default: all</source>
            <translation>Domyślnie: wszystkie</translation>
        </message>
        <message>
            <source>Default: all that have jobs there</source>
            <translation>Domyślnie: wszystkie, które mają tam zadania</translation>
        </message>
        <message>
            <source>Default: for ever</source>
            <translation>Domyślnie: bez końca</translation>
        </message>
        <message>
            <source>Default: now</source>
            <translation>Domyślnie: teraz</translation>
        </message>
        <message>
            <source>Default: the last one used, or your login on the hosts</source>
            <translation>Domyślnie: ostatnio użyta nazwa albo twój login na hostach</translation>
        </message>
        <message>
            <source>Default: the run's own hosts and devices</source>
            <translation>Domyślnie: hosty i urządzenia z tego pomiaru</translation>
        </message>
        <message>
            <source>Default: the size at which most models were measured</source>
            <translation>Domyślnie: rozmiar, przy którym zmierzono najwięcej modeli</translation>
        </message>
        <message>
            <source>Default: this computer</source>
            <translation>Domyślnie: ten komputer</translation>
        </message>
        <message>
            <source>Default: your running booking</source>
            <translation>Domyślnie: twoja trwająca rezerwacja</translation>
        </message>
        <message>
            <source>Default: your running booking, or your next</source>
            <translation>Domyślnie: twoja trwająca lub najbliższa rezerwacja</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>Usuń</translation>
        </message>
        <message>
            <source>Delete %1 runs?</source>
            <translation>Usunąć zaznaczone pomiary (%1)?</translation>
        </message>
        <message>
            <source>Delete runs for good</source>
            <translation>Trwale usuń pomiary</translation>
        </message>
        <message>
            <source>Delete these runs for good?</source>
            <translation>Trwale usunąć te pomiary?</translation>
        </message>
        <message>
            <source>Delete this run for good?</source>
            <translation>Trwale usunąć ten pomiar?</translation>
        </message>
        <message>
            <source>Delete this run?</source>
            <translation>Usunąć ten pomiar?</translation>
        </message>
        <message>
            <source>Deleted run %1.</source>
            <translation>Usunięto pomiar %1.</translation>
        </message>
        <message>
            <source>Demo: readings and bookings are simulated, and no host is contacted. Benchmarks are real, and run on this computer.</source>
            <translation>Demo: odczyty i rezerwacje są symulowane, bez łączenia z hostami. Benchmarki są prawdziwe i działają na tym komputerze.</translation>
        </message>
        <message>
            <source>Demo: this log is simulated, and nothing has run.</source>
            <translation>Demo: ten log jest symulowany i niczego nie uruchomiono.</translation>
        </message>
        <message>
            <source>Descriptions, accounts, permissions and jobs are not imported.</source>
            <translation>Opisy, konta, uprawnienia i zadania nie są importowane.</translation>
        </message>
        <message>
            <source>Details</source>
            <translation>Szczegóły</translation>
        </message>
        <message>
            <source>Details of GPU %1</source>
            <translation>Szczegóły GPU %1</translation>
        </message>
        <message>
            <source>Device</source>
            <translation>Urządzenie</translation>
        </message>
        <message>
            <source>Device of %1</source>
            <translation>Urządzenie strony %1</translation>
        </message>
        <message>
            <source>Device rate</source>
            <translation>Wydajność</translation>
        </message>
        <message>
            <source>Devices</source>
            <translation>Urządzenia</translation>
        </message>
        <message>
            <source>Devices at work together</source>
            <translation>Urządzenia liczące razem</translation>
        </message>
        <message>
            <source>Differs</source>
            <translation>Różni się</translation>
        </message>
        <message>
            <source>Direct access to</source>
            <translation>Bezpośredni dostęp do</translation>
        </message>
        <message>
            <source>Discard m&amp;y edits</source>
            <translation>Odrzuć mo&amp;je zmiany</translation>
        </message>
        <message>
            <source>Dismiss</source>
            <translation>Zamknij</translation>
        </message>
        <message>
            <source>Display program version information and exit</source>
            <translation>Pokaż wersję programu i zakończ</translation>
        </message>
        <message>
            <source>Disturbed</source>
            <translation>Zakłócony</translation>
        </message>
        <message>
            <source>Disturbed. %1</source>
            <translation>Zakłócony. %1</translation>
        </message>
        <message>
            <source>Disturbed: %1</source>
            <translation>Zakłócony: %1</translation>
        </message>
        <message>
            <source>Do not ask</source>
            <translation>Nie pytaj</translation>
        </message>
        <message>
            <source>Do not ask the host what you have left there</source>
            <translation>Nie sprawdzaj, co zostało po tobie na hoście</translation>
        </message>
        <message>
            <source>Do you approve these hosts and commands from %1?</source>
            <translation>Czy zatwierdzasz te hosty i polecenia z serwera %1?</translation>
        </message>
        <message>
            <source>Do you approve?</source>
            <translation>Zatwierdzasz?</translation>
        </message>
        <message>
            <source>Does not run</source>
            <translation>Nie działa</translation>
        </message>
        <message>
            <source>Done</source>
            <translation>Gotowe</translation>
        </message>
        <message>
            <source>Double precision</source>
            <translation>Podwójna precyzja</translation>
        </message>
        <message>
            <source>Double-click</source>
            <translation>Dwukrotne kliknięcie</translation>
        </message>
        <message>
            <source>Double-click it to add a title.</source>
            <translation>Kliknij rezerwację dwukrotnie, aby dodać tytuł.</translation>
        </message>
        <message>
            <source>Doubles in a vector</source>
            <translation>Liczby double w wektorze</translation>
        </message>
        <message>
            <source>Download to</source>
            <translation>Pobierz do</translation>
        </message>
        <message>
            <source>Download…</source>
            <translation>Pobierz…</translation>
        </message>
        <message>
            <source>Drag a GPU's or host's name</source>
            <translation>Przeciągnij nazwę GPU lub hosta</translation>
        </message>
        <message>
            <source>Drag a booking, or its edge</source>
            <translation>Przeciągnij rezerwację lub jej brzeg</translation>
        </message>
        <message>
            <source>Drag it onto the calendar to book it.</source>
            <translation>Przeciągnij na kalendarz, aby zarezerwować.</translation>
        </message>
        <message>
            <source>Drag over free time</source>
            <translation>Przeciągnij po wolnym czasie</translation>
        </message>
        <message>
            <source>Drag over free time to book. Drag a booking to move it, its edge to resize it, or with Ctrl to copy it. Ctrl and the wheel zoom. Press ? for the keys.</source>
            <translation>Przeciągnij po wolnym czasie, aby zarezerwować. Rezerwację przeciągnij w całości, za brzeg albo z Ctrl (kopia). Ctrl i kółko powiększają. Klawisze: ?</translation>
        </message>
        <message>
            <source>Drag the dates</source>
            <translation>Przeciągnij daty</translation>
        </message>
        <message>
            <source>Draw the Mandelbrot set by counting the steps until each point escapes</source>
            <translation>Rysowanie zbioru Mandelbrota przez zliczanie kroków do ucieczki każdego punktu</translation>
        </message>
        <message>
            <source>Driver</source>
            <translation>Sterownik</translation>
        </message>
        <message>
            <source>Driver %1</source>
            <translation>Sterownik %1</translation>
        </message>
        <message>
            <source>Driver fault</source>
            <translation>Błąd sterownika</translation>
        </message>
        <message>
            <source>E-mail is held up. %1</source>
            <translation>Wysyłka e-maili jest wstrzymana. %1</translation>
        </message>
        <message>
            <source>ECC errors</source>
            <translation>Błędy ECC</translation>
        </message>
        <message>
            <source>Each &amp;version</source>
            <translation>K&amp;ażda wersja</translation>
        </message>
        <message>
            <source>Each card's fastest version, kernel only. Cards within noise of each other share a place.</source>
            <translation>Najszybsza wersja na każdej karcie, sam kernel. Karty różniące się w granicach szumu zajmują to samo miejsce.</translation>
        </message>
        <message>
            <source>Each line is key = value or a [heading], with text in double quotes.</source>
            <translation>Każdy wiersz to klucz = wartość albo [nagłówek], a tekst ujmuje się w podwójny cudzysłów.</translation>
        </message>
        <message>
            <source>Each line must be one JSON object.</source>
            <translation>Każdy wiersz musi być jednym obiektem JSON.</translation>
        </message>
        <message>
            <source>Each option in "submit" must be on one line.</source>
            <translation>Każda opcja w "submit" musi mieścić się w jednym wierszu.</translation>
        </message>
        <message>
            <source>Each pixel of the result is a weighted sum of the 81 around it, and neighbours need nearly the same ones. The naive kernel fetches all 81 for every pixel. Caches spare it most trips to memory, but not the instructions. The tuned versions use the fact that the filter is separable: a pass down and a pass across, of 9 weights each, give the same result. They do both on one tile at a time, so that the image between the passes stays on the chip. That leaves one read and one write for each pixel, and a blur nearly as fast as a copy.</source>
            <translation>Każdy piksel wyniku to suma ważona 81 pikseli wokół niego, a sąsiedzi potrzebują prawie tych samych. Naiwny kernel pobiera wszystkie 81 dla każdego piksela. Pamięć podręczna oszczędza mu większości odwołań do pamięci, ale nie instrukcji. Wersje zoptymalizowane korzystają z tego, że filtr jest separowalny: przejście w pionie i w poziomie, po 9 wag, daje ten sam wynik. Oba wykonują na jednym kafelku naraz, więc obraz pośredni nie opuszcza układu. Zostaje jeden odczyt i jeden zapis na piksel, a rozmycie jest prawie tak szybkie jak kopiowanie.</translation>
        </message>
        <message>
            <source>Each side of an image must have from %1 to %2 pixels.</source>
            <translation>Każdy bok obrazu musi mieć od %1 do %2 pikseli.</translation>
        </message>
        <message>
            <source>Each side's device, such as cpu or cuda:1</source>
            <translation>Urządzenie każdej ze stron, np. cpu lub cuda:1</translation>
        </message>
        <message>
            <source>Each side's host</source>
            <translation>Host każdej ze stron</translation>
        </message>
        <message>
            <source>Each such GPU is booked in your name, and released as soon as its kernels have run.</source>
            <translation>Każde takie GPU jest rezerwowane na ciebie i zwalniane zaraz po wykonaniu kerneli.</translation>
        </message>
        <message>
            <source>Each version is checked against a reference, then timed.
Its result appears here.</source>
            <translation>Każda wersja jest porównywana ze wzorcem, a potem mierzona.
Jej wynik pojawi się tutaj.</translation>
        </message>
        <message>
            <source>Each version is checked against a reference, then timed.
The chart fills in as the run goes.</source>
            <translation>Każda wersja jest porównywana ze wzorcem, a potem mierzona.
Wykres zapełnia się w trakcie pomiaru.</translation>
        </message>
        <message>
            <source>Each version, not only the fastest</source>
            <translation>Każda wersja, nie tylko najszybsza</translation>
        </message>
        <message>
            <source>Earlier</source>
            <translation>Wcześniej</translation>
        </message>
        <message>
            <source>Earlier memory errors</source>
            <translation>Dawne błędy pamięci</translation>
        </message>
        <message>
            <source>Earlier or later</source>
            <translation>Wcześniej lub później</translation>
        </message>
        <message>
            <source>Edit</source>
            <translation>Edytuj</translation>
        </message>
        <message>
            <source>Edited. It is sent as it stands.</source>
            <translation>Zmieniony. Zostanie wysłany w tej postaci.</translation>
        </message>
        <message>
            <source>Edit…</source>
            <translation>Edytuj…</translation>
        </message>
        <message>
            <source>End a process of your own on a GPU</source>
            <translation>Zakończ własny proces na GPU</translation>
        </message>
        <message>
            <source>End a running booking now</source>
            <translation>Zakończ teraz trwającą rezerwację</translation>
        </message>
        <message>
            <source>End it</source>
            <translation>Zakończ</translation>
        </message>
        <message>
            <source>End process %1?</source>
            <translation>Zakończyć proces %1?</translation>
        </message>
        <message>
            <source>End process…</source>
            <translation>Zakończ proces…</translation>
        </message>
        <message>
            <source>End somebody's ban now</source>
            <translation>Zdejmij czyjąś blokadę od razu</translation>
        </message>
        <message>
            <source>Ending in .csv or .ics</source>
            <translation>Z rozszerzeniem .csv lub .ics</translation>
        </message>
        <message>
            <source>Ending process %1…</source>
            <translation>Kończenie procesu %1…</translation>
        </message>
        <message>
            <source>Ends</source>
            <translation>Koniec</translation>
        </message>
        <message>
            <source>Environment</source>
            <translation>Środowisko</translation>
        </message>
        <message>
            <source>Environment modules</source>
            <translation>Moduły środowiskowe</translation>
        </message>
        <message>
            <source>Environment: %1</source>
            <translation>Środowisko: %1</translation>
        </message>
        <message>
            <source>Error correction (ECC)</source>
            <translation>Korekcja błędów (ECC)</translation>
        </message>
        <message>
            <source>Every</source>
            <translation>Co</translation>
        </message>
        <message>
            <source>Every host of %1 is ready.</source>
            <translation>Wszystkie hosty grupy %1 są gotowe.</translation>
        </message>
        <message>
            <source>Every number is used as many times as the matrix is wide, so a version that keeps numbers close is limited by arithmetic alone. The naive version fetches both factors for every product; the tuned ones hold tiles in shared memory and registers, and run near the peak. The work grows with the cube of the side and the data only with its square, so large products pay for their transfers. Compare FP64: most consumer cards have a 32nd or less of their FP32 rate there.</source>
            <translation>Każda liczba jest używana tyle razy, ile wynosi szerokość macierzy, więc wersję, która trzyma liczby blisko, ogranicza tylko arytmetyka. Wersja naiwna pobiera oba czynniki do każdego iloczynu; zoptymalizowane trzymają kafelki w pamięci współdzielonej i rejestrach i zbliżają się do wydajności szczytowej. Praca rośnie z sześcianem boku, a dane tylko z jego kwadratem, więc przy dużych macierzach transfery się zwracają. Porównaj FP64: większość kart konsumenckich ma tam najwyżej 1/32 swojej wydajności FP32.</translation>
        </message>
        <message>
            <source>Every option takes a logarithm, a square root and two exponentials, so this looks like a test of arithmetic. Yet a GPU has those functions in hardware, and is done with an option before the next one's bytes arrive: compare its rate with that of stream. A processor builds each function from a dozen or so instructions, and needs wide vectors to keep up with its own, slower memory. Then look at the time with transfers. Every number is used once, so sending the options to the card usually takes longer than pricing them where they are.</source>
            <translation>Każda opcja wymaga logarytmu, pierwiastka i dwóch funkcji wykładniczych, więc wygląda to na test arytmetyki. GPU ma jednak te funkcje w sprzęcie i kończy jedną opcję, zanim nadejdą bajty następnej: porównaj jego wydajność z testem stream. Procesor składa każdą funkcję z kilkunastu instrukcji i potrzebuje szerokich wektorów, aby nadążyć za własną, wolniejszą pamięcią. Spójrz potem na czas z transferami. Każda liczba jest używana raz, więc wysłanie opcji na kartę trwa zwykle dłużej niż wycena na miejscu.</translation>
        </message>
        <message>
            <source>Every step has passed.</source>
            <translation>Wszystkie kroki zakończyły się powodzeniem.</translation>
        </message>
        <message>
            <source>Every version was skipped.</source>
            <translation>Pominięto wszystkie wersje.</translation>
        </message>
        <message>
            <source>Everybody</source>
            <translation>Wszyscy</translation>
        </message>
        <message>
            <source>Everybody in the lab may read this file. Move the password into the systemd credential smtp-password, or into a file that "password_file" names.</source>
            <translation>Ten plik może czytać każdy w laboratorium. Przenieś hasło do poświadczenia systemd smtp-password albo do pliku wskazanego w "password_file".</translation>
        </message>
        <message>
            <source>Excludes</source>
            <translation>Wyklucza</translation>
        </message>
        <message>
            <source>Exit status: 0 done, 1 failed, 2 bad arguments or file, 3 refused by a rule.</source>
            <translation>Kod wyjścia: 0 wykonano, 1 błąd, 2 złe argumenty lub plik, 3 odmowa na podstawie zasady.</translation>
        </message>
        <message>
            <source>Expired</source>
            <translation>Wygasła</translation>
        </message>
        <message>
            <source>Export</source>
            <translation>Eksport</translation>
        </message>
        <message>
            <source>Export a chart</source>
            <translation>Eksport wykresu</translation>
        </message>
        <message>
            <source>Export bookings</source>
            <translation>Eksport rezerwacji</translation>
        </message>
        <message numerus="yes">
            <source>Exported %n booking(s) to %1.</source>
            <translation>
                <numerusform>Wyeksportowano %n rezerwację do %1.</numerusform>
                <numerusform>Wyeksportowano %n rezerwacje do %1.</numerusform>
                <numerusform>Wyeksportowano %n rezerwacji do %1.</numerusform>
            </translation>
        </message>
        <message>
            <source>Exported to %1.</source>
            <translation>Wyeksportowano do %1.</translation>
        </message>
        <message>
            <source>Export…</source>
            <translation>Eksportuj…</translation>
        </message>
        <message>
            <source>Extend</source>
            <translation>Przedłuż</translation>
        </message>
        <message>
            <source>Extend &amp;by</source>
            <translation>Przedłuż &amp;o</translation>
        </message>
        <message>
            <source>Extend a booking, or see where its work could continue</source>
            <translation>Przedłuż rezerwację albo sprawdź, gdzie można kontynuować pracę</translation>
        </message>
        <message>
            <source>Extend the booking</source>
            <translation>Przedłużenie rezerwacji</translation>
        </message>
        <message>
            <source>Extend to the &amp;latest end</source>
            <translation>Przedłuż &amp;maksymalnie</translation>
        </message>
        <message>
            <source>Extended:</source>
            <translation>Przedłużono:</translation>
        </message>
        <message>
            <source>Extend…</source>
            <translation>Przedłuż…</translation>
        </message>
        <message>
            <source>Extensions</source>
            <translation>Rozszerzenia</translation>
        </message>
        <message>
            <source>FAILED</source>
            <translation>BŁĄD</translation>
        </message>
        <message>
            <source>FFTW for single precision (libfftw3f.so.3) is not installed on this host.</source>
            <translation>Na tym hoście nie zainstalowano FFTW dla pojedynczej precyzji (libfftw3f.so.3).</translation>
        </message>
        <message>
            <source>FP32 rate over FP64 rate</source>
            <translation>Stosunek wydajności FP32 do FP64</translation>
        </message>
        <message>
            <source>FP32, GFLOP/s</source>
            <translation>FP32, GFLOP/s</translation>
        </message>
        <message>
            <source>FP64, GFLOP/s</source>
            <translation>FP64, GFLOP/s</translation>
        </message>
        <message>
            <source>Failed</source>
            <translation>Błąd</translation>
        </message>
        <message>
            <source>Failed (exit status %1)</source>
            <translation>Błąd (kod wyjścia %1)</translation>
        </message>
        <message>
            <source>Failed. %1</source>
            <translation>Błąd. %1</translation>
        </message>
        <message>
            <source>Failed: %1. %2</source>
            <translation>Błąd: %1. %2</translation>
        </message>
        <message>
            <source>Faulty</source>
            <translation>Niesprawne</translation>
        </message>
        <message>
            <source>Faulty now, and may still be then.</source>
            <translation>Teraz niesprawne i wtedy może być tak samo.</translation>
        </message>
        <message>
            <source>Faulty now: %1.</source>
            <translation>Obecnie niesprawne: %1.</translation>
        </message>
        <message>
            <source>Faulty: GPU %1. The host's status says how.</source>
            <translation>Niesprawne: GPU %1. Szczegóły podaje stan hosta.</translation>
        </message>
        <message>
            <source>Figures</source>
            <translation>Dane liczbowe</translation>
        </message>
        <message>
            <source>Files</source>
            <translation>Pliki</translation>
        </message>
        <message>
            <source>Files in scratch</source>
            <translation>Pliki w katalogach scratch</translation>
        </message>
        <message>
            <source>Files in scratch folders may be deleted without warning. Copy what you need to keep.</source>
            <translation>Pliki w katalogach scratch mogą zostać usunięte bez ostrzeżenia. Skopiuj to, co chcesz zachować.</translation>
        </message>
        <message>
            <source>Files on %1</source>
            <translation>Pliki na %1</translation>
        </message>
        <message>
            <source>Filter</source>
            <translation>Filtruj</translation>
        </message>
        <message>
            <source>Filter and sort</source>
            <translation>Filtruj i sortuj</translation>
        </message>
        <message>
            <source>Filter the calendar</source>
            <translation>Filtruj kalendarz</translation>
        </message>
        <message>
            <source>Find me a GPU</source>
            <translation>Znajdź GPU</translation>
        </message>
        <message>
            <source>Find me a GPU…</source>
            <translation>Znajdź GPU…</translation>
        </message>
        <message>
            <source>Find out why. If its key is rightly new, put that into "host_key" in the lab file.</source>
            <translation>Ustal przyczynę. Jeśli klucz słusznie się zmienił, wpisz nowy do "host_key" w pliku laboratorium.</translation>
        </message>
        <message>
            <source>Findings</source>
            <translation>Wnioski</translation>
        </message>
        <message>
            <source>Finished</source>
            <translation>Zakończono</translation>
        </message>
        <message numerus="yes">
            <source>Finished on %1 of %n host(s)</source>
            <translation>
                <numerusform>Zakończono na %1 z %n hosta</numerusform>
                <numerusform>Zakończono na %1 z %n hostów</numerusform>
                <numerusform>Zakończono na %1 z %n hostów</numerusform>
            </translation>
        </message>
        <message>
            <source>Finishes first.</source>
            <translation>Kończy najwcześniej.</translation>
        </message>
        <message>
            <source>First day</source>
            <translation>Pierwszy dzień</translation>
        </message>
        <message>
            <source>Fit each slot to its cards' speed at this, as `rank` has it</source>
            <translation>Dopasuj długość terminu do szybkości kart w tym teście, według `rank`</translation>
        </message>
        <message>
            <source>Floats in a vector</source>
            <translation>Liczby float w wektorze</translation>
        </message>
        <message>
            <source>Fold all</source>
            <translation>Zwiń wszystko</translation>
        </message>
        <message>
            <source>Fold or unfold</source>
            <translation>Zwiń lub rozwiń</translation>
        </message>
        <message>
            <source>Fold or unfold the host or group</source>
            <translation>Zwiń lub rozwiń host albo grupę</translation>
        </message>
        <message>
            <source>Folder</source>
            <translation>Katalog</translation>
        </message>
        <message>
            <source>For %1: %2</source>
            <translation>Dla %1: %2</translation>
        </message>
        <message>
            <source>For a lab file that others can use too, add --lab-text.</source>
            <translation>Aby dostać plik laboratorium, z którego skorzystają też inni, dodaj --lab-text.</translation>
        </message>
        <message>
            <source>For accounts that many share</source>
            <translation>Dla kont, z których korzysta wiele osób</translation>
        </message>
        <message>
            <source>For all hosts:</source>
            <translation>Dla wszystkich hostów:</translation>
        </message>
        <message>
            <source>For people whose login here is another</source>
            <translation>Dla osób, które mają tu inny login</translation>
        </message>
        <message>
            <source>For rows that name no GPUs</source>
            <translation>Dla wierszy bez GPU</translation>
        </message>
        <message>
            <source>For rows that name no host</source>
            <translation>Dla wierszy bez hosta</translation>
        </message>
        <message>
            <source>For rows that name no user. Default: you</source>
            <translation>Dla wierszy bez użytkownika. Domyślnie: ty</translation>
        </message>
        <message>
            <source>For sh, bash, zsh, csh, tcsh or fish. Default: $SHELL</source>
            <translation>Dla powłoki sh, bash, zsh, csh, tcsh lub fish. Domyślnie: $SHELL</translation>
        </message>
        <message>
            <source>For somebody else, under their limits</source>
            <translation>Dla innej osoby, w ramach jej limitów</translation>
        </message>
        <message>
            <source>Force it</source>
            <translation>Wymuś</translation>
        </message>
        <message>
            <source>Forget logins</source>
            <translation>Zapomnij hasła</translation>
        </message>
        <message>
            <source>Forget them</source>
            <translation>Zapomnij</translation>
        </message>
        <message>
            <source>Forget your passwords and passphrases?</source>
            <translation>Zapomnieć hasła, także te do kluczy?</translation>
        </message>
        <message>
            <source>Format</source>
            <translation>Format</translation>
        </message>
        <message>
            <source>Fourier-transform many complex signals of 4,096 points</source>
            <translation>Transformata Fouriera wielu sygnałów zespolonych po 4096 punktów</translation>
        </message>
        <message>
            <source>Free</source>
            <translation>Wolne</translation>
        </message>
        <message>
            <source>Free</source>
            <comment>of a date</comment>
            <translation>Wolny</translation>
        </message>
        <message>
            <source>Free memory</source>
            <translation>Wolna pamięć</translation>
        </message>
        <message>
            <source>Free only</source>
            <translation>Tylko wolne</translation>
        </message>
        <message>
            <source>From</source>
            <translation>Od</translation>
        </message>
        <message>
            <source>From a card of the same model</source>
            <translation>Z karty tego samego modelu</translation>
        </message>
        <message>
            <source>GFLOP/s of each device's fastest version (log scale)</source>
            <translation>GFLOP/s najszybszej wersji na każdym urządzeniu (skala log.)</translation>
        </message>
        <message>
            <source>GPU</source>
            <translation>GPU</translation>
        </message>
        <message>
            <source>GPU %1</source>
            <translation>GPU %1</translation>
        </message>
        <message>
            <source>GPU %1 is missing from %2.</source>
            <translation>Na %2 brakuje GPU %1.</translation>
        </message>
        <message>
            <source>GPU %1 is missing from the host, and is left out.</source>
            <translation>Na hoście brakuje GPU %1, więc jest pomijane.</translation>
        </message>
        <message>
            <source>GPU %1 is split into MIG slices, and a program gets only one of them.</source>
            <translation>GPU %1 jest podzielone na partycje MIG, a program dostaje tylko jedną z nich.</translation>
        </message>
        <message>
            <source>GPU %1 reached %2 through %3.</source>
            <translation>GPU %1 osiągnęło %2 przez %3.</translation>
        </message>
        <message>
            <source>GPU %1: %2</source>
            <translation>GPU %1: %2</translation>
        </message>
        <message>
            <source>GPU &amp;model</source>
            <translation>&amp;Model GPU</translation>
        </message>
        <message>
            <source>GPU free</source>
            <translation>GPU wolne</translation>
        </message>
        <message>
            <source>GPU hosts</source>
            <translation>Hosty z GPU</translation>
        </message>
        <message>
            <source>GPU hosts of %1</source>
            <translation>Hosty z GPU: %1</translation>
        </message>
        <message>
            <source>GPU indexes</source>
            <translation>Numery GPU</translation>
        </message>
        <message>
            <source>GPU indexes as `status` shows them; default: the one you booked, else the first unbooked</source>
            <translation>Numery GPU według `status`; domyślnie: twoje zarezerwowane, a bez rezerwacji pierwsze wolne</translation>
        </message>
        <message>
            <source>GPU lab</source>
            <translation>Laboratorium GPU</translation>
        </message>
        <message>
            <source>GPU memory</source>
            <translation>Pamięć GPU</translation>
        </message>
        <message>
            <source>GPU processes</source>
            <translation>procesy na GPU</translation>
        </message>
        <message>
            <source>GPU processes were not checked. %1</source>
            <translation>Nie sprawdzono procesów na GPU. %1</translation>
        </message>
        <message>
            <source>GPU time booked</source>
            <translation>Zarezerwowany czas GPU</translation>
        </message>
        <message>
            <source>GPU tool not found</source>
            <translation>Brak narzędzia GPU</translation>
        </message>
        <message>
            <source>GPU-hours</source>
            <translation>Godziny GPU</translation>
        </message>
        <message>
            <source>GPU-hours by host</source>
            <translation>Godziny GPU według hostów</translation>
        </message>
        <message>
            <source>GPU-hours by month</source>
            <translation>Godziny GPU według miesięcy</translation>
        </message>
        <message>
            <source>GPU-hours by month, person and host</source>
            <translation>Godziny GPU według miesięcy, osób i hostów</translation>
        </message>
        <message>
            <source>GPU-hours by person</source>
            <translation>Godziny GPU według osób</translation>
        </message>
        <message>
            <source>GPUs</source>
            <translation>GPU</translation>
        </message>
        <message>
            <source>GPUs %1</source>
            <translation>GPU %1</translation>
        </message>
        <message>
            <source>Gateway</source>
            <translation>Brama</translation>
        </message>
        <message>
            <source>Give a name and a password.</source>
            <translation>Podaj nazwę i hasło.</translation>
        </message>
        <message>
            <source>Give a run a name</source>
            <translation>Nadaj pomiarowi nazwę</translation>
        </message>
        <message>
            <source>Give an e-mail address of up to %1 characters.</source>
            <translation>Podaj adres e-mail o długości do %1 znaków.</translation>
        </message>
        <message>
            <source>Give the command in quotes or after --, and not both.</source>
            <translation>Podaj polecenie w cudzysłowie albo po --, ale nie na oba sposoby.</translation>
        </message>
        <message>
            <source>Go on until the job ends, and fail if it has failed</source>
            <translation>Śledź do końca zadania i zwróć błąd, jeśli się nie powiodło</translation>
        </message>
        <message>
            <source>Goes up and comes back: with transfers</source>
            <translation>Są wysyłane i wracają: z transferami</translation>
        </message>
        <message>
            <source>Got it</source>
            <translation>Rozumiem</translation>
        </message>
        <message>
            <source>Granted</source>
            <translation>Przydzielono</translation>
        </message>
        <message>
            <source>Grid Engine has ended it: %1.</source>
            <translation>Zakończył je Grid Engine: %1.</translation>
        </message>
        <message>
            <source>Grid Engine no longer knows it.</source>
            <translation>Grid Engine już go nie zna.</translation>
        </message>
        <message>
            <source>Group</source>
            <translation>Grupa</translation>
        </message>
        <message>
            <source>Groups such as "Room 527", hosts, or ranges of hosts</source>
            <translation>Grupy, np. "Sala 527", hosty lub zakresy hostów</translation>
        </message>
        <message>
            <source>Groups, hosts and GPUs</source>
            <translation>Grupy, hosty i GPU</translation>
        </message>
        <message>
            <source>HOST</source>
            <translation>HOST</translation>
        </message>
        <message>
            <source>HOST| GPU|NAME| LOAD| MEMORY| TEMP| POWER|STATE|PROCESSES</source>
            <translation>HOST| GPU|NAZWA| OBCIĄŻ.| PAMIĘĆ| TEMP.| MOC|STAN|PROCESY</translation>
        </message>
        <message>
            <source>HOST|GPUS|DRIVER|CUDA|PYTHON|TENSORFLOW|PYTORCH|SYSTEM</source>
            <translation>HOST|GPU|STEROWNIK|CUDA|PYTHON|TENSORFLOW|PYTORCH|SYSTEM</translation>
        </message>
        <message>
            <source>HOST|GPUS|FROM|UNTIL|LENGTH|CARDS|NOTE</source>
            <translation>HOST|GPU|OD|DO|DŁUGOŚĆ|KARTY|UWAGI</translation>
        </message>
        <message>
            <source>HOST|OUTCOME</source>
            <translation>HOST|WYNIK</translation>
        </message>
        <message>
            <source>HOST|STATE| GPUS|CAUSE</source>
            <translation>HOST|STAN| GPU|PRZYCZYNA</translation>
        </message>
        <message>
            <source>Halves in a vector</source>
            <translation>Liczby half w wektorze</translation>
        </message>
        <message>
            <source>Hardware</source>
            <translation>Sprzęt</translation>
        </message>
        <message>
            <source>Has a compiler</source>
            <translation>Ma kompilator</translation>
        </message>
        <message>
            <source>Held by</source>
            <translation>Właściciel</translation>
        </message>
        <message>
            <source>Held with %1</source>
            <translation>Wspólnie z: %1</translation>
        </message>
        <message>
            <source>Hello %1,</source>
            <translation>Dzień dobry, %1,</translation>
        </message>
        <message>
            <source>Hello,</source>
            <translation>Dzień dobry,</translation>
        </message>
        <message>
            <source>Here the data decide where a thread writes, so two threads may want the same counter at once, and each addition must be atomic. In the naive kernel the whole card queues for 256 counters in its main memory. The tuned one gives each block counters of its own in fast shared memory, and adds them up only at the end: the same number of atomic additions, but hundreds of times faster. A processor's core counts at best one byte a cycle and cannot use its vectors for that, so unlike the card it stays well below the speed of its memory.</source>
            <translation>Tutaj to dane decydują, gdzie pisze wątek, więc dwa wątki mogą naraz chcieć tego samego licznika i każde dodawanie musi być atomowe. W naiwnym kernelu cała karta stoi w kolejce do 256 liczników w pamięci głównej. Zoptymalizowany daje każdemu blokowi własne liczniki w szybkiej pamięci współdzielonej i sumuje je dopiero na końcu: dodawań atomowych jest tyle samo, ale są setki razy szybsze. Rdzeń procesora zlicza w najlepszym razie jeden bajt na cykl i nie może użyć do tego wektorów, więc w odróżnieniu od karty pozostaje daleko poniżej szybkości swojej pamięci.</translation>
        </message>
        <message>
            <source>Hide</source>
            <translation>Ukryj</translation>
        </message>
        <message>
            <source>Highest clock</source>
            <translation>Najwyższe taktowanie</translation>
        </message>
        <message>
            <source>Histor&amp;y…</source>
            <translation>H&amp;istoria…</translation>
        </message>
        <message>
            <source>History of booking %1</source>
            <translation>Historia rezerwacji %1</translation>
        </message>
        <message>
            <source>History…</source>
            <translation>Historia…</translation>
        </message>
        <message>
            <source>Hit by maintenance, %1</source>
            <translation>Koliduje z serwisem, %1</translation>
        </message>
        <message numerus="yes">
            <source>Hits %n booking(s)</source>
            <translation>
                <numerusform>Koliduje z %n rezerwacją</numerusform>
                <numerusform>Koliduje z %n rezerwacjami</numerusform>
                <numerusform>Koliduje z %n rezerwacjami</numerusform>
            </translation>
        </message>
        <message>
            <source>Hits the booking of %1, %2</source>
            <translation>Koliduje z rezerwacją: %1, %2</translation>
        </message>
        <message>
            <source>Ho&amp;st</source>
            <translation>Ho&amp;st</translation>
        </message>
        <message>
            <source>Hol&amp;der</source>
            <translation>&amp;Właściciel</translation>
        </message>
        <message>
            <source>Hold &amp;for</source>
            <translation>N&amp;a jak długo</translation>
        </message>
        <message>
            <source>Hold nodes of a cluster for work by hand</source>
            <translation>Zarezerwuj węzły klastra do pracy interaktywnej</translation>
        </message>
        <message>
            <source>Holder</source>
            <translation>Właściciel</translation>
        </message>
        <message>
            <source>Hollow: disturbed</source>
            <translation>Pusty znacznik: zakłócony</translation>
        </message>
        <message>
            <source>Host</source>
            <translation>Host</translation>
        </message>
        <message>
            <source>Host key</source>
            <translation>Klucz hosta</translation>
        </message>
        <message>
            <source>Host of %1</source>
            <translation>Host strony %1</translation>
        </message>
        <message>
            <source>Host, GPU, user or CUDA version</source>
            <translation>Host, GPU, osoba lub wersja CUDA</translation>
        </message>
        <message>
            <source>Hosts</source>
            <translation>Hosty</translation>
        </message>
        <message>
            <source>Hosts by checks</source>
            <translation>Hosty i wyniki kontroli</translation>
        </message>
        <message>
            <source>Hosts cannot be sorted by "%1". Choose from: %2.</source>
            <translation>Hostów nie można sortować według „%1”. Do wyboru: %2.</translation>
        </message>
        <message>
            <source>Hosts of %1: %2 failed, %3 not fully checked, %4 ready.</source>
            <translation>Hosty grupy %1: z błędem %2, sprawdzone częściowo %3, gotowe %4.</translation>
        </message>
        <message>
            <source>Hosts of your SSH configuration</source>
            <translation>Hosty z twojej konfiguracji SSH</translation>
        </message>
        <message>
            <source>Hosts that the server cannot read: %1 of %2.</source>
            <translation>Hosty, których serwer nie może odczytać: %1 z %2.</translation>
        </message>
        <message>
            <source>Hosts: %1 · GPUs: %2 · as of %3</source>
            <translation>Hosty: %1 · GPU: %2 · stan na %3</translation>
        </message>
        <message>
            <source>Host|GPUs|Software|System|Scratch|Notes</source>
            <translation>Host|GPU|Oprogramowanie|System|Scratch|Uwagi</translation>
        </message>
        <message>
            <source>House rules</source>
            <translation>Regulamin</translation>
        </message>
        <message>
            <source>How many GPUs, on one host; default: 1</source>
            <translation>Ile GPU na jednym hoście; domyślnie: 1</translation>
        </message>
        <message>
            <source>How the series ends</source>
            <translation>Jak kończy się cykl</translation>
        </message>
        <message>
            <source>ID</source>
            <translation>ID</translation>
        </message>
        <message>
            <source>ID|KIND|NAME| MEMORY|DRIVER</source>
            <translation>ID|RODZAJ|NAZWA| PAMIĘĆ|STEROWNIK</translation>
        </message>
        <message>
            <source>Id</source>
            <translation>ID</translation>
        </message>
        <message>
            <source>Idle</source>
            <translation>Bezczynne</translation>
        </message>
        <message>
            <source>Idle, and not booked before %1.</source>
            <translation>Bezczynne i bez rezerwacji do %1.</translation>
        </message>
        <message>
            <source>Idle, and not booked.</source>
            <translation>Bezczynne i bez rezerwacji.</translation>
        </message>
        <message>
            <source>Ids or exported files, A and B; default: the latest</source>
            <translation>Identyfikatory lub wyeksportowane pliki, A i B; domyślnie: najnowsze</translation>
        </message>
        <message>
            <source>If %1 of your program's time runs %2 as fast, the whole program runs %3 as fast.</source>
            <translation>Jeśli %1 czasu twojego programu przyspieszy %2, cały program przyspieszy %3.</translation>
        </message>
        <message>
            <source>If ssh works, it may be through %1, which gpudesk cannot honour.</source>
            <translation>Jeśli ssh działa, to być może dzięki %1, czego gpudesk nie obsługuje.</translation>
        </message>
        <message>
            <source>If they do not stop, please talk to them or to an administrator. If you have agreed to share the GPU, make them a co-holder of your booking.</source>
            <translation>Jeśli nie zostaną zatrzymane, porozmawiaj z tą osobą albo z administratorem. Jeśli dzielicie GPU w porozumieniu, dodaj ją do rezerwacji jako współwłaściciela.</translation>
        </message>
        <message>
            <source>If you expected something to be running, it may have finished or failed.</source>
            <translation>Jeśli coś miało tam działać, mogło się już zakończyć albo ulec awarii.</translation>
        </message>
        <message>
            <source>If you have a question, or this seems wrong, please ask: %1</source>
            <translation>Jeśli masz pytanie albo coś się nie zgadza, skontaktuj się: %1</translation>
        </message>
        <message>
            <source>If you may use this host, please book it. Otherwise, please move your work to a free GPU:</source>
            <translation>Jeśli wolno ci używać tego hosta, zarezerwuj go. W przeciwnym razie prosimy przenieść obliczenia na wolne GPU:</translation>
        </message>
        <message>
            <source>If you no longer need it, please cancel it for others:</source>
            <translation>Jeśli już jej nie potrzebujesz, prosimy ją anulować, aby mogli skorzystać inni:</translation>
        </message>
        <message>
            <source>If you no longer need it, please release it for others:</source>
            <translation>Jeśli już jej nie potrzebujesz, prosimy zwolnić ją dla innych:</translation>
        </message>
        <message>
            <source>If your lab hands one out, it brings the hosts and the booking rules.</source>
            <translation>Jeśli laboratorium go udostępnia, zawiera hosty i zasady rezerwacji.</translation>
        </message>
        <message>
            <source>If your lab runs gpudesk-server, its host is all that you need.</source>
            <translation>Jeśli w laboratorium działa gpudesk-server, wystarczy podać jego host.</translation>
        </message>
        <message>
            <source>Images</source>
            <translation>Obrazy</translation>
        </message>
        <message>
            <source>Image…</source>
            <translation>Obraz…</translation>
        </message>
        <message>
            <source>Import</source>
            <translation>Importuj</translation>
        </message>
        <message>
            <source>Import %1</source>
            <translation>Import: %1</translation>
        </message>
        <message>
            <source>Import bookings</source>
            <translation>Import rezerwacji</translation>
        </message>
        <message>
            <source>Import, export</source>
            <translation>Plik</translation>
        </message>
        <message>
            <source>Imported</source>
            <translation>Zaimportowano</translation>
        </message>
        <message>
            <source>Imported %1 as run %2.</source>
            <translation>Zaimportowano %1 jako pomiar %2.</translation>
        </message>
        <message numerus="yes">
            <source>Imported %n booking(s).</source>
            <translation>
                <numerusform>Zaimportowano %n rezerwację.</numerusform>
                <numerusform>Zaimportowano %n rezerwacje.</numerusform>
                <numerusform>Zaimportowano %n rezerwacji.</numerusform>
            </translation>
        </message>
        <message>
            <source>Importing…</source>
            <translation>Importowanie…</translation>
        </message>
        <message>
            <source>In CUDA</source>
            <translation>W CUDA</translation>
        </message>
        <message>
            <source>In OpenCL</source>
            <translation>W OpenCL</translation>
        </message>
        <message>
            <source>In a cluster, kernels run only as jobs. Start a benchmark instead.</source>
            <translation>W klastrze kernele działają tylko jako zadania. Uruchom zamiast tego benchmark.</translation>
        </message>
        <message>
            <source>In a cluster: each job's time limit; default: a generous guess</source>
            <translation>W klastrze: limit czasu każdego zadania; domyślnie: oszacowany z zapasem</translation>
        </message>
        <message>
            <source>In a cluster: one job for each of these models</source>
            <translation>W klastrze: po jednym zadaniu dla każdego z tych modeli</translation>
        </message>
        <message>
            <source>In a cluster: one job on each of these nodes</source>
            <translation>W klastrze: po jednym zadaniu na każdym z tych węzłów</translation>
        </message>
        <message>
            <source>In a cluster: submit the jobs, and leave their results for later</source>
            <translation>W klastrze: zleć zadania, a wyniki odbierz później</translation>
        </message>
        <message>
            <source>In force</source>
            <translation>Obowiązuje</translation>
        </message>
        <message>
            <source>In gpudesk the change is in force. The command will not be run again, so please see to its part yourself.</source>
            <translation>W gpudesk zmiana obowiązuje. Polecenie nie zostanie uruchomione ponownie, więc prosimy wykonać jego część samodzielnie.</translation>
        </message>
        <message>
            <source>In its name, id, hosts, devices or workloads</source>
            <translation>W nazwie, identyfikatorze, hostach, urządzeniach lub testach</translation>
        </message>
        <message>
            <source>In pixels; default: what the chart needs</source>
            <translation>W pikselach; domyślnie: tyle, ile potrzebuje wykres</translation>
        </message>
        <message>
            <source>In the lab already</source>
            <translation>Już jest w laboratorium</translation>
        </message>
        <message>
            <source>In the lab's order</source>
            <translation>Kolejność domyślna</translation>
        </message>
        <message>
            <source>In the way: %1.</source>
            <translation>Koliduje: %1.</translation>
        </message>
        <message>
            <source>In the workload's own unit, or a shape such as 256x4096</source>
            <translation>W jednostce danego testu albo jako wymiary, np. 256x4096</translation>
        </message>
        <message>
            <source>In use</source>
            <translation>W użyciu</translation>
        </message>
        <message>
            <source>In use without a booking now, and may still be then.</source>
            <translation>Teraz używane bez rezerwacji i wtedy może być tak samo.</translation>
        </message>
        <message>
            <source>In use, by a job that %1 does not show.</source>
            <translation>W użyciu przez zadanie, którego %1 nie pokazuje.</translation>
        </message>
        <message>
            <source>Incidents</source>
            <translation>Incydenty</translation>
        </message>
        <message>
            <source>Incidents, bans and usage are kept by gpudesk-server, and this lab has none. Name one with --server, or under [bookings] in the lab file.</source>
            <translation>Incydenty, blokady i wykorzystanie zapisuje gpudesk-server, a to laboratorium go nie ma. Wskaż go opcją --server albo w sekcji [bookings] pliku laboratorium.</translation>
        </message>
        <message>
            <source>Inputs are seeded and random. Each version's answer is checked before the timing and again after it, and a wrong answer gets no figures.</source>
            <translation>Dane wejściowe są losowe, ze stałym ziarnem. Wynik każdej wersji jest sprawdzany przed pomiarem czasu i ponownie po nim, a wersja z błędnym wynikiem nie dostaje żadnych liczb.</translation>
        </message>
        <message>
            <source>Inputs up</source>
            <translation>Wysłanie danych</translation>
        </message>
        <message>
            <source>Install the GPU driver there, or set "gpu_tool" in the lab file.</source>
            <translation>Zainstaluj tam sterownik GPU albo ustaw "gpu_tool" w pliku laboratorium.</translation>
        </message>
        <message>
            <source>Install your key there with ssh-copy-id.</source>
            <translation>Zainstaluj tam swój klucz poleceniem ssh-copy-id.</translation>
        </message>
        <message>
            <source>Is this the key of %1?</source>
            <translation>Czy to klucz hosta %1?</translation>
        </message>
        <message>
            <source>It can use %1.</source>
            <translation>Może używać: %1.</translation>
        </message>
        <message>
            <source>It cancels its events (METHOD:CANCEL), and an import only adds bookings.</source>
            <translation>Odwołuje swoje wydarzenia (METHOD:CANCEL), a import tylko dodaje rezerwacje.</translation>
        </message>
        <message>
            <source>It cannot be extended on these cards.</source>
            <translation>Na tych kartach nie można jej przedłużyć.</translation>
        </message>
        <message>
            <source>It changed one of its inputs.</source>
            <translation>Kernel zmienił swoje dane wejściowe.</translation>
        </message>
        <message>
            <source>It could not be started: %1.</source>
            <translation>Nie udało się go uruchomić: %1.</translation>
        </message>
        <message>
            <source>It could not follow. %1</source>
            <translation>Nie udało się go przenieść. %1</translation>
        </message>
        <message>
            <source>It crashed: %1.</source>
            <translation>Wystąpiła awaria: %1.</translation>
        </message>
        <message>
            <source>It did not end within %1.</source>
            <translation>Nie zakończyło się przez %1.</translation>
        </message>
        <message>
            <source>It does not answer.</source>
            <translation>Nie odpowiada.</translation>
        </message>
        <message>
            <source>It does not compile. Line %1: %2</source>
            <translation>Nie kompiluje się. Wiersz %1: %2</translation>
        </message>
        <message>
            <source>It ended with status %1 and no answer.</source>
            <translation>Proces zakończył się z kodem %1 i bez wyniku.</translation>
        </message>
        <message>
            <source>It ended with the status %1.</source>
            <translation>Zakończyło się kodem %1.</translation>
        </message>
        <message>
            <source>It follows the form, until you edit it.</source>
            <translation>Wynika z formularza, dopóki go nie zmienisz.</translation>
        </message>
        <message>
            <source>It gave a wrong answer in its latest run.</source>
            <translation>W ostatnim pomiarze karta dała błędny wynik.</translation>
        </message>
        <message>
            <source>It gave no verdict in time.</source>
            <translation>Nie odpowiedział na czas.</translation>
        </message>
        <message>
            <source>It has %1 cells, and the heading has %2. Put quotes around a cell that holds the separator, such as "0%3 1".</source>
            <translation>Liczba komórek to %1, a w nagłówku %2. Komórkę zawierającą separator ujmij w cudzysłów, np. "0%3 1".</translation>
        </message>
        <message>
            <source>It has changed since it was adopted as booking %1. Change that one.</source>
            <translation>Zmieniła się, odkąd przejęto ją jako rezerwację %1. Zmień tamtą.</translation>
        </message>
        <message>
            <source>It has no end.</source>
            <translation>Brak końca.</translation>
        </message>
        <message>
            <source>It has no heading with the columns "start" and "end". Put this line above the bookings: %1</source>
            <translation>Nie ma nagłówka z kolumnami "start" i "end". Wstaw ten wiersz nad rezerwacjami: %1</translation>
        </message>
        <message>
            <source>It has no start.</source>
            <translation>Brak początku.</translation>
        </message>
        <message>
            <source>It has no usable result.</source>
            <translation>Karta nie ma użytecznego wyniku.</translation>
        </message>
        <message>
            <source>It has not started: the GPUs are not yours yet.</source>
            <translation>Jeszcze się nie zaczęła: te GPU nie są na razie twoje.</translation>
        </message>
        <message>
            <source>It has over %1 rules.</source>
            <translation>Ma ponad %1 reguł.</translation>
        </message>
        <message>
            <source>It has printed nothing.</source>
            <translation>Zadanie niczego nie wypisało.</translation>
        </message>
        <message>
            <source>It has refused the password that you gave before.</source>
            <translation>Host odrzucił hasło podane wcześniej.</translation>
        </message>
        <message>
            <source>It has two columns named "%1". Rename one.</source>
            <translation>Ma dwie kolumny o nazwie „%1”. Zmień nazwę jednej z nich.</translation>
        </message>
        <message>
            <source>It hits no booking.</source>
            <translation>Nie koliduje z żadną rezerwacją.</translation>
        </message>
        <message>
            <source>It hits these bookings, which stay:</source>
            <translation>Koliduje z tymi rezerwacjami, które pozostają:</translation>
        </message>
        <message>
            <source>It holds a file that is not a store.</source>
            <translation>Zawiera plik, który nie jest bazą danych serwera.</translation>
        </message>
        <message>
            <source>It holds binary data, such as zero bytes. Save it as CSV or iCalendar.</source>
            <translation>Zawiera dane binarne, np. bajty zerowe. Zapisz go jako CSV lub iCalendar.</translation>
        </message>
        <message>
            <source>It holds no ledger.</source>
            <translation>Nie zawiera rejestru rezerwacji.</translation>
        </message>
        <message>
            <source>It holds over %L1 bookings, the most that one import takes.</source>
            <translation>Zawiera ponad %L1 rezerwacji, czyli więcej, niż przyjmuje jeden import.</translation>
        </message>
        <message>
            <source>It holds over %L1 events. Export fewer of them.</source>
            <translation>Zawiera ponad %L1 wydarzeń. Wyeksportuj ich mniej.</translation>
        </message>
        <message>
            <source>It holds over %L1 reservations, the most that one import takes.</source>
            <translation>Zawiera ponad %L1 rezerwacji, czyli więcej, niż przyjmuje jeden import.</translation>
        </message>
        <message>
            <source>It hung up while waiting for your answer.</source>
            <translation>Rozłączył się, czekając na twoją odpowiedź.</translation>
        </message>
        <message>
            <source>It hung up, as servers do after too many keys. Name the right one with IdentityFile, and set IdentitiesOnly.</source>
            <translation>Rozłączył się, jak robią to serwery po zbyt wielu kluczach. Wskaż właściwy w IdentityFile i ustaw IdentitiesOnly.</translation>
        </message>
        <message>
            <source>It is a symbolic link</source>
            <translation>To dowiązanie symboliczne</translation>
        </message>
        <message>
            <source>It is a workbook or an archive, such as .xlsx, .xls, .ods or .zip. Save the sheet as CSV, or unpack the archive.</source>
            <translation>To skoroszyt lub archiwum, np. .xlsx, .xls, .ods lub .zip. Zapisz arkusz jako CSV albo rozpakuj archiwum.</translation>
        </message>
        <message>
            <source>It is closed for maintenance.</source>
            <translation>Jest wyłączone na czas serwisu.</translation>
        </message>
        <message>
            <source>It is cut off before its last line, END:VCALENDAR. Export or download it again.</source>
            <translation>Urywa się przed ostatnim wierszem, END:VCALENDAR. Wyeksportuj go lub pobierz ponownie.</translation>
        </message>
        <message>
            <source>It is empty.</source>
            <translation>Plik jest pusty.</translation>
        </message>
        <message>
            <source>It is free software under the GNU GPL, version 3 or later.</source>
            <translation>To wolne oprogramowanie na licencji GNU GPL w wersji 3 lub nowszej.</translation>
        </message>
        <message>
            <source>It is idle, but the bookings could not be read.</source>
            <translation>Jest bezczynne, ale nie udało się odczytać rezerwacji.</translation>
        </message>
        <message>
            <source>It is in an error state.</source>
            <translation>Jest w stanie błędu.</translation>
        </message>
        <message>
            <source>It is neither UTF-8 nor UTF-16. Save it as UTF-8.</source>
            <translation>Nie jest w UTF-8 ani w UTF-16. Zapisz go w UTF-8.</translation>
        </message>
        <message>
            <source>It is not TensorHive's database: it has no table of such reservations.</source>
            <translation>To nie jest baza danych TensorHive: nie ma tabeli z takimi rezerwacjami.</translation>
        </message>
        <message>
            <source>It is not a folder of yours</source>
            <translation>To nie jest twój katalog</translation>
        </message>
        <message>
            <source>It is not a plain file.</source>
            <translation>To nie jest zwykły plik.</translation>
        </message>
        <message>
            <source>It is not iCalendar: it has no line BEGIN:VCALENDAR.</source>
            <translation>To nie jest iCalendar: nie ma wiersza BEGIN:VCALENDAR.</translation>
        </message>
        <message>
            <source>It is not known whether you have left anything on %1.</source>
            <translation>Nie wiadomo, czy na %1 zostało coś twojego.</translation>
        </message>
        <message>
            <source>It is not text. Save it as UTF-8.</source>
            <translation>To nie jest tekst. Zapisz go w UTF-8.</translation>
        </message>
        <message>
            <source>It is on hold.</source>
            <translation>Jest wstrzymane.</translation>
        </message>
        <message>
            <source>It is over its partition's limit on time or nodes, or the partition is closed (%1).</source>
            <translation>Przekracza limit czasu lub węzłów swojej partycji albo partycja jest zamknięta (%1).</translation>
        </message>
        <message>
            <source>It is taken for %1.</source>
            <translation>Przyjęto %1.</translation>
        </message>
        <message>
            <source>It is this computer.</source>
            <translation>To ten komputer.</translation>
        </message>
        <message>
            <source>It lacks a start or an offset.</source>
            <translation>Brakuje jej początku lub przesunięcia.</translation>
        </message>
        <message>
            <source>It lists no host. Lines that start with # are comments.</source>
            <translation>Nie zawiera żadnego hosta. Wiersze zaczynające się od # to komentarze.</translation>
        </message>
        <message>
            <source>It names no GPUs.</source>
            <translation>Nie podano GPU.</translation>
        </message>
        <message>
            <source>It names no host.</source>
            <translation>Nie podano hosta.</translation>
        </message>
        <message>
            <source>It printed: %1</source>
            <translation>Wypisało: %1</translation>
        </message>
        <message>
            <source>It ran past its run time, or past its limit on CPU time or memory.</source>
            <translation>Przekroczyło czas działania albo limit czasu CPU lub pamięci.</translation>
        </message>
        <message>
            <source>It ran past its run time.</source>
            <translation>Przekroczyło czas działania.</translation>
        </message>
        <message>
            <source>It reports no load, so it cannot be taken for free.</source>
            <translation>Nie podaje obciążenia, więc nie można uznać go za wolne.</translation>
        </message>
        <message>
            <source>It runs on Qt %1.</source>
            <translation>Działa na Qt %1.</translation>
        </message>
        <message>
            <source>It said: %1</source>
            <translation>Odpowiedź hosta: %1</translation>
        </message>
        <message>
            <source>It takes too long to compile on a processor for a quick run.</source>
            <translation>Na procesorze kompiluje się za długo jak na szybki pomiar.</translation>
        </message>
        <message>
            <source>It wants a password.</source>
            <translation>Wymaga hasła.</translation>
        </message>
        <message>
            <source>It wants a way of logging in that your SSH configuration turns off, or that gpudesk lacks.</source>
            <translation>Wymaga sposobu logowania, który wyłącza twoja konfiguracja SSH albo którego gpudesk nie obsługuje.</translation>
        </message>
        <message>
            <source>It wants an answer to "%1".</source>
            <translation>Wymaga odpowiedzi na pytanie „%1”.</translation>
        </message>
        <message>
            <source>It was cancelled.</source>
            <translation>Został anulowany.</translation>
        </message>
        <message>
            <source>It was ended by the signal %1.</source>
            <translation>Zostało zakończone sygnałem %1.</translation>
        </message>
        <message>
            <source>It was not sent, since TensorHive failed at an earlier booking.</source>
            <translation>Nie wysłano, bo TensorHive zgłosił błąd przy wcześniejszej rezerwacji.</translation>
        </message>
        <message>
            <source>It was not sent, since the command was interrupted.</source>
            <translation>Nie wysłano, bo polecenie zostało przerwane.</translation>
        </message>
        <message>
            <source>It was stopped after %1 s without an answer.</source>
            <translation>Zatrzymano po %1 s bez wyniku.</translation>
        </message>
        <message>
            <source>It will also be tried on the lab's other hosts.</source>
            <translation>Zostanie ono użyte także na pozostałych hostach laboratorium.</translation>
        </message>
        <message>
            <source>It wrote past the end of an input. Check your bounds.</source>
            <translation>Kernel pisał za końcem danych wejściowych. Sprawdź zakresy indeksów.</translation>
        </message>
        <message>
            <source>It wrote past the end of an output. Check your bounds.</source>
            <translation>Kernel pisał za końcem danych wyjściowych. Sprawdź zakresy indeksów.</translation>
        </message>
        <message>
            <source>Its %1 is no date or time that exists: %2.</source>
            <translation>Pole %1 nie zawiera istniejącej daty ani godziny: %2.</translation>
        </message>
        <message>
            <source>Its END line is missing.</source>
            <translation>Brakuje wiersza END.</translation>
        </message>
        <message>
            <source>Its booking ended before the GPUs were free.</source>
            <translation>Jego rezerwacja skończyła się, zanim GPU się zwolniły.</translation>
        </message>
        <message>
            <source>Its booking has moved to %1.</source>
            <translation>Jego rezerwację przeniesiono na %1.</translation>
        </message>
        <message>
            <source>Its booking has not started.</source>
            <translation>Jego rezerwacja jeszcze się nie zaczęła.</translation>
        </message>
        <message>
            <source>Its ceiling</source>
            <translation>Górna granica</translation>
        </message>
        <message>
            <source>Its clock is ahead of this computer's, so check that, or start a little later.</source>
            <translation>Jego zegar wyprzedza zegar tego komputera: sprawdź to albo zacznij nieco później.</translation>
        </message>
        <message>
            <source>Its copy of %1 is damaged.</source>
            <translation>Zawarta w niej kopia %1 jest uszkodzona.</translation>
        </message>
        <message>
            <source>Its daemon is not running.</source>
            <translation>Jego demon nie działa.</translation>
        </message>
        <message>
            <source>Its data</source>
            <translation>Jego dane</translation>
        </message>
        <message>
            <source>Its duration is negative, or over the limit of ten years.</source>
            <translation>Czas trwania jest ujemny albo przekracza limit dziesięciu lat.</translation>
        </message>
        <message>
            <source>Its events take too long to work out. Export fewer of them.</source>
            <translation>Wyliczenie jego wydarzeń trwa zbyt długo. Wyeksportuj ich mniej.</translation>
        </message>
        <message>
            <source>Its file server may be down.</source>
            <translation>Jego serwer plików może nie działać.</translation>
        </message>
        <message>
            <source>Its finished results are kept.</source>
            <translation>Gotowe wyniki zostaną zachowane.</translation>
        </message>
        <message>
            <source>Its finished results are kept. Otherwise your changes apply at the next start.</source>
            <translation>Gotowe wyniki zostaną zachowane. W przeciwnym razie zmiany zadziałają przy następnym uruchomieniu.</translation>
        </message>
        <message>
            <source>Its folder, such as .venv</source>
            <translation>Jego katalog, np. .venv</translation>
        </message>
        <message>
            <source>Its holder's account has been deleted.</source>
            <translation>Konto jej właściciela zostało usunięte.</translation>
        </message>
        <message>
            <source>Its id</source>
            <translation>Jego identyfikator</translation>
        </message>
        <message>
            <source>Its key is on file.</source>
            <translation>Jego klucz jest zapisany.</translation>
        </message>
        <message>
            <source>Its key is the lab file's.</source>
            <translation>Jego klucz zgadza się z plikiem laboratorium.</translation>
        </message>
        <message>
            <source>Its members are students too</source>
            <translation>Jej członkowie też są studentami</translation>
        </message>
        <message>
            <source>Its name and tag</source>
            <translation>Jego nazwa i tag</translation>
        </message>
        <message>
            <source>Its results are lost if gpudesk is closed. %1</source>
            <translation>Jego wyniki przepadną, jeśli zamkniesz gpudesk. %1</translation>
        </message>
        <message>
            <source>Its results so far were replaced.</source>
            <translation>Jego dotychczasowe wyniki zostały zastąpione.</translation>
        </message>
        <message>
            <source>Its results were disturbed.</source>
            <translation>Wyniki tej karty były zakłócone.</translation>
        </message>
        <message>
            <source>Its rule %1 never matches a date.</source>
            <translation>Reguła %1 nie pasuje do żadnej daty.</translation>
        </message>
        <message>
            <source>Its rule %1 repeats it over %L2 times, the most that one import takes.</source>
            <translation>Reguła %1 daje ponad %L2 powtórzeń, czyli więcej, niż przyjmuje jeden import.</translation>
        </message>
        <message>
            <source>Its share of your program's time</source>
            <translation>Jego udział w czasie twojego programu</translation>
        </message>
        <message>
            <source>Its state comes from %1. %2</source>
            <translation>Jego stan podaje %1. %2</translation>
        </message>
        <message>
            <source>Its time</source>
            <translation>Jej czas</translation>
        </message>
        <message>
            <source>Its time zone "%1" is not known, and the file does not define it. Put a name such as Europe/Warsaw in its place.</source>
            <translation>Strefa czasowa „%1” nie jest znana, a plik jej nie definiuje. Wpisz w jej miejsce nazwę taką jak Europe/Warsaw.</translation>
        </message>
        <message>
            <source>Its time zone, defined on line %1, cannot be used. %2</source>
            <translation>Nie można użyć strefy czasowej zdefiniowanej w wierszu %1. %2</translation>
        </message>
        <message>
            <source>JOB|USER|NAME|STATE|QUEUE| GPUS| CPUS| LEFT|NODES OR REASON</source>
            <translation>ZADANIE|UŻYTKOWNIK|NAZWA|STAN|KOLEJKA| GPU| CPU| ZOSTAŁO|WĘZŁY LUB POWÓD</translation>
        </message>
        <message>
            <source>Job</source>
            <translation>Zadanie</translation>
        </message>
        <message>
            <source>Job %1</source>
            <translation>Zadanie %1</translation>
        </message>
        <message>
            <source>Job %1 (%2)</source>
            <translation>Zadanie %1 (%2)</translation>
        </message>
        <message>
            <source>Job %1 (%2) could not follow its booking, and may still start as it was planned. gpudesk tries again whenever it lists your jobs. %3</source>
            <translation>Zadania %1 (%2) nie udało się przenieść za rezerwacją, więc może wystartować według starego planu. gpudesk ponawia próbę przy każdym wyświetleniu listy zadań. %3</translation>
        </message>
        <message>
            <source>Job %1 (%2) has been told to stop.</source>
            <translation>Zlecono zatrzymanie zadania %1 (%2).</translation>
        </message>
        <message>
            <source>Job %1 (%2) on %3: %4. %5</source>
            <translation>Zadanie %1 (%2) na %3: %4. %5</translation>
        </message>
        <message>
            <source>Job %1 is not over. Stop it first.</source>
            <translation>Zadanie %1 jeszcze trwa. Najpierw je zatrzymaj.</translation>
        </message>
        <message>
            <source>Job %1 is not running.</source>
            <translation>Zadanie %1 nie działa.</translation>
        </message>
        <message>
            <source>Job %1 is off the list.</source>
            <translation>Zadanie %1 usunięto z listy.</translation>
        </message>
        <message>
            <source>Job %1 of %2 has ended before the benchmark: %3. %4 %5</source>
            <translation>Zadanie %1 na %2 skończyło się przed końcem benchmarku: %3. %4 %5</translation>
        </message>
        <message>
            <source>Job %1 waits in the queue of %2. %3</source>
            <translation>Zadanie %1 czeka w kolejce na %2. %3</translation>
        </message>
        <message>
            <source>Job %1, with no time limit: %2</source>
            <translation>Zadanie %1, bez limitu czasu: %2</translation>
        </message>
        <message>
            <source>Job %1: %2</source>
            <translation>Zadanie %1: %2</translation>
        </message>
        <message>
            <source>Job script</source>
            <translation>Skrypt zadania</translation>
        </message>
        <message>
            <source>Jobs</source>
            <translation>Zadania</translation>
        </message>
        <message>
            <source>Jobs on %1 do not wait for bookings.</source>
            <translation>Zadania na %1 nie czekają na rezerwacje.</translation>
        </message>
        <message>
            <source>Join standard input and output to the socket, as gpudesk does over SSH</source>
            <translation>Połącz standardowe wejście i wyjście z gniazdem, tak jak robi to gpudesk przez SSH</translation>
        </message>
        <message>
            <source>Keep all stored state here</source>
            <translation>Trzymaj tutaj wszystkie zapisywane dane</translation>
        </message>
        <message>
            <source>Keep all stored state here, on a local disk</source>
            <translation>Przechowuj tu wszystkie dane, na dysku lokalnym</translation>
        </message>
        <message>
            <source>Keep passwords typed in the terminal in your keyring</source>
            <translation>Zachowaj hasła wpisane w terminalu w pęku kluczy</translation>
        </message>
        <message>
            <source>Keeps up</source>
            <translation>W normie</translation>
        </message>
        <message>
            <source>Kernel</source>
            <translation>Kernel</translation>
        </message>
        <message>
            <source>Kernel</source>
            <comment>of the operating system</comment>
            <translation>Jądro</translation>
        </message>
        <message>
            <source>Kernel only</source>
            <translation>Sam kernel</translation>
        </message>
        <message>
            <source>Kernel only, the speedup over the CPU is %1.</source>
            <translation>Dla samego kernela przyspieszenie względem CPU wynosi %1.</translation>
        </message>
        <message>
            <source>Kernel source</source>
            <translation>Źródło kernela</translation>
        </message>
        <message>
            <source>Kernels (*.cu *.cl *.CU *.CL)</source>
            <translation>Kernele (*.cu *.cl *.CU *.CL)</translation>
        </message>
        <message>
            <source>Keys</source>
            <translation>Klawisze</translation>
        </message>
        <message>
            <source>Keys and mouse</source>
            <translation>Klawisze i mysz</translation>
        </message>
        <message>
            <source>Kind of incident</source>
            <translation>Rodzaj incydentu</translation>
        </message>
        <message>
            <source>Lab &amp;file</source>
            <translation>&amp;Plik laboratorium</translation>
        </message>
        <message>
            <source>Lab admin</source>
            <translation>Administracja</translation>
        </message>
        <message>
            <source>Lab file</source>
            <translation>Plik laboratorium</translation>
        </message>
        <message>
            <source>Lab files (*.toml);;All files (*)</source>
            <translation>Pliki laboratorium (*.toml);;Wszystkie pliki (*)</translation>
        </message>
        <message>
            <source>Language</source>
            <translation>Język</translation>
        </message>
        <message>
            <source>Largest 1D texture</source>
            <translation>Największa tekstura 1D</translation>
        </message>
        <message>
            <source>Largest 2D texture</source>
            <translation>Największa tekstura 2D</translation>
        </message>
        <message>
            <source>Largest 3D texture</source>
            <translation>Największa tekstura 3D</translation>
        </message>
        <message>
            <source>Largest block</source>
            <translation>Największy blok</translation>
        </message>
        <message>
            <source>Largest buffer</source>
            <translation>Największy bufor</translation>
        </message>
        <message>
            <source>Largest grid</source>
            <translation>Największa siatka</translation>
        </message>
        <message>
            <source>Largest layered 1D texture, and its layers</source>
            <translation>Największa warstwowa tekstura 1D i jej warstwy</translation>
        </message>
        <message>
            <source>Largest layered 2D texture, and its layers</source>
            <translation>Największa warstwowa tekstura 2D i jej warstwy</translation>
        </message>
        <message>
            <source>Largest memory first</source>
            <translation>Największa pamięć</translation>
        </message>
        <message>
            <source>Largest memory pitch</source>
            <translation>Największy krok pamięci (pitch)</translation>
        </message>
        <message>
            <source>Largest work-group</source>
            <translation>Największa grupa robocza</translation>
        </message>
        <message>
            <source>Last day</source>
            <translation>Ostatni dzień</translation>
        </message>
        <message>
            <source>Last known state, from %1 ago.</source>
            <translation>Ostatni znany stan, odczytany %1 temu.</translation>
        </message>
        <message>
            <source>Last month</source>
            <translation>Poprzedni miesiąc</translation>
        </message>
        <message>
            <source>Lasted</source>
            <translation>Czas trwania</translation>
        </message>
        <message>
            <source>Later</source>
            <translation>Później</translation>
        </message>
        <message>
            <source>Least busy first</source>
            <translation>Najmniej obciążone</translation>
        </message>
        <message>
            <source>Leave out the dates that the rules refuse</source>
            <translation>Pomiń terminy, na które nie pozwalają zasady</translation>
        </message>
        <message>
            <source>Leave out what has ended by then</source>
            <translation>Pomiń to, co do tej chwili się skończyło</translation>
        </message>
        <message>
            <source>Leave out what starts from then on. Default: endless series get a year</source>
            <translation>Pomiń to, co zaczyna się od tej chwili. Domyślnie: cykle bez końca trwają rok</translation>
        </message>
        <message>
            <source>Leaving checklist…</source>
            <translation>Lista na wyjście…</translation>
        </message>
        <message>
            <source>Left</source>
            <translation>Zostało</translation>
        </message>
        <message>
            <source>Left out %1: %2</source>
            <translation>Pominięto %1: %2</translation>
        </message>
        <message>
            <source>Left out: booking %1 of %2, %3. %4</source>
            <translation>Pominięto rezerwację %1 (%2), %3. %4</translation>
        </message>
        <message>
            <source>Length</source>
            <translation>Czas trwania</translation>
        </message>
        <message>
            <source>Lengths are estimates, for work that takes %1 on the %2 and scales as %3 does. %4</source>
            <translation>Długości są szacunkowe, dla pracy, która trwa %1 na karcie %2 i skaluje się jak %3. %4</translation>
        </message>
        <message>
            <source>Less</source>
            <translation>Mniej</translation>
        </message>
        <message>
            <source>Let go to book a copy, or press Esc.</source>
            <translation>Puść, aby zarezerwować kopię, albo naciśnij Esc.</translation>
        </message>
        <message>
            <source>Let go to book it, or press Esc.</source>
            <translation>Puść, aby zarezerwować, albo naciśnij Esc.</translation>
        </message>
        <message>
            <source>Let go to change it, or press Esc.</source>
            <translation>Puść, aby zmienić, albo naciśnij Esc.</translation>
        </message>
        <message>
            <source>Letters, digits, dots, hyphens and underscores</source>
            <translation>Litery, cyfry, kropki, łączniki i podkreślenia</translation>
        </message>
        <message>
            <source>Library</source>
            <translation>Biblioteka</translation>
        </message>
        <message>
            <source>Lift the ban on %1 now?</source>
            <translation>Zdjąć teraz blokadę użytkownika %1?</translation>
        </message>
        <message>
            <source>Lifted by %1</source>
            <translation>Zdjęta (%1)</translation>
        </message>
        <message>
            <source>Light or dark</source>
            <translation>Jasny / ciemny</translation>
        </message>
        <message>
            <source>Line</source>
            <translation>Wiersz</translation>
        </message>
        <message>
            <source>Line %1 is not valid iCalendar: %2</source>
            <translation>Wiersz %1 nie jest zgodny z iCalendar: %2</translation>
        </message>
        <message>
            <source>Line %1 is over the limit of %L2 characters.</source>
            <translation>Wiersz %1 przekracza limit %L2 znaków.</translation>
        </message>
        <message>
            <source>Line %1: "%2" is neither a [section] nor a key = value within one. A comment starts with #.</source>
            <translation>Wiersz %1: „%2” nie jest ani [sekcją], ani parą klucz = wartość w sekcji. Komentarz zaczyna się od #.</translation>
        </message>
        <message>
            <source>Line %1: "%2" is not %3.</source>
            <translation>Wiersz %1: „%2” nie jest %3.</translation>
        </message>
        <message>
            <source>Line %1: %2</source>
            <translation>Wiersz %1: %2</translation>
        </message>
        <message>
            <source>Line %1: [%2] has no "user", as each host in TensorHive's hosts_config.ini has.</source>
            <translation>Wiersz %1: [%2] nie ma klucza "user", który ma każdy host w hosts_config.ini z TensorHive.</translation>
        </message>
        <message>
            <source>Line %1: the proxy is enabled, but has no "proxy_host".</source>
            <translation>Wiersz %1: proxy jest włączone, ale nie ma klucza "proxy_host".</translation>
        </message>
        <message>
            <source>List bookings</source>
            <translation>Wypisz rezerwacje</translation>
        </message>
        <message>
            <source>List the hosts' hardware and software</source>
            <translation>Wypisz sprzęt i oprogramowanie hostów</translation>
        </message>
        <message>
            <source>List the runs, the newest first</source>
            <translation>Wypisz pomiary, od najnowszych</translation>
        </message>
        <message>
            <source>List the workloads, and what each teaches</source>
            <translation>Wypisz testy i to, czego każdy uczy</translation>
        </message>
        <message>
            <source>List your jobs, as their hosts tell of them now</source>
            <translation>Wypisz swoje zadania wraz z ich bieżącym stanem na hostach</translation>
        </message>
        <message>
            <source>List your processes, sessions and files on a host</source>
            <translation>Wypisz swoje procesy, sesje i pliki na hoście</translation>
        </message>
        <message>
            <source>Little-endian</source>
            <translation>Little-endian</translation>
        </message>
        <message>
            <source>Load</source>
            <translation>Obciążenie</translation>
        </message>
        <message>
            <source>Load in the last hour</source>
            <translation>Obciążenie w ostatniej godzinie</translation>
        </message>
        <message>
            <source>Local memory</source>
            <translation>Pamięć lokalna</translation>
        </message>
        <message>
            <source>Local memory is</source>
            <translation>Rodzaj pamięci lokalnej</translation>
        </message>
        <message>
            <source>Log</source>
            <translation>Log</translation>
        </message>
        <message>
            <source>Log in</source>
            <translation>Zaloguj się</translation>
        </message>
        <message>
            <source>Log in to %1 as %2</source>
            <translation>Zaloguj się na %1 jako %2</translation>
        </message>
        <message>
            <source>Log in to TensorHive</source>
            <translation>Logowanie do TensorHive</translation>
        </message>
        <message>
            <source>Log in to a booking's host, with only its GPUs visible</source>
            <translation>Zaloguj się na host rezerwacji, widząc tylko jej GPU</translation>
        </message>
        <message>
            <source>Log in to the host, with only the booked GPUs visible</source>
            <translation>Zaloguj się na host, widząc tylko zarezerwowane GPU</translation>
        </message>
        <message>
            <source>Log in to the lab's TensorHive</source>
            <translation>Zaloguj się do TensorHive laboratorium</translation>
        </message>
        <message>
            <source>Log in…</source>
            <translation>Zaloguj się…</translation>
        </message>
        <message>
            <source>Log out</source>
            <translation>Wyloguj się</translation>
        </message>
        <message>
            <source>Log out of it, and remove that login from your keyring</source>
            <translation>Wyloguj się z niego i usuń dane logowania z pęku kluczy</translation>
        </message>
        <message>
            <source>Logged in as %1, for as long as TensorHive allows: usually a day. --remember keeps you logged in.</source>
            <translation>Zalogowano jako %1 na tak długo, jak pozwala TensorHive: zwykle na dobę. Z --remember logowanie nie wygasa.</translation>
        </message>
        <message>
            <source>Logged in as %1.</source>
            <translation>Zalogowano jako %1.</translation>
        </message>
        <message>
            <source>Logged in as %1. The password is in your keyring.</source>
            <translation>Zalogowano jako %1. Hasło jest w twoim pęku kluczy.</translation>
        </message>
        <message>
            <source>Login</source>
            <translation>Logowanie</translation>
        </message>
        <message>
            <source>Login name</source>
            <translation>Login</translation>
        </message>
        <message>
            <source>Login refused</source>
            <translation>Odmowa logowania</translation>
        </message>
        <message>
            <source>Logins of others who may use and change it</source>
            <translation>Loginy osób z prawem użycia i zmiany</translation>
        </message>
        <message>
            <source>Look at it, and try again.</source>
            <translation>Przejrzyj ją i spróbuj ponownie.</translation>
        </message>
        <message>
            <source>Look for an endless loop, or try a smaller size.</source>
            <translation>Poszukaj nieskończonej pętli albo spróbuj mniejszego rozmiaru.</translation>
        </message>
        <message>
            <source>Looking for devices on %1</source>
            <translation>Wyszukiwanie urządzeń na %1</translation>
        </message>
        <message>
            <source>Looking for devices…</source>
            <translation>Wyszukiwanie urządzeń…</translation>
        </message>
        <message>
            <source>Looking for your processes, sessions and files on %1…</source>
            <translation>Wyszukiwanie twoich procesów, sesji i plików na %1…</translation>
        </message>
        <message>
            <source>Lost</source>
            <translation>Utracone</translation>
        </message>
        <message>
            <source>MACHINE|KEY</source>
            <translation>KOMPUTER|KLUCZ</translation>
        </message>
        <message>
            <source>MIG slice</source>
            <translation>Partycja MIG</translation>
        </message>
        <message>
            <source>MIG slice %1</source>
            <translation>Partycja MIG %1</translation>
        </message>
        <message>
            <source>Maintenance</source>
            <translation>Serwis</translation>
        </message>
        <message>
            <source>Maintenance by %1</source>
            <translation>Serwis: %1</translation>
        </message>
        <message>
            <source>Maintenance hits booking %1 of %2: %3.</source>
            <translation>Serwis koliduje z rezerwacją %1 (%2): %3.</translation>
        </message>
        <message>
            <source>Maintenance hits this booking: %1.</source>
            <translation>Serwis koliduje z tą rezerwacją: %1.</translation>
        </message>
        <message>
            <source>Maintenance on %1. It hits %2.</source>
            <translation>Serwis: %1. Kolizje: %2.</translation>
        </message>
        <message>
            <source>Maintenance on %1. It hits no booking.</source>
            <translation>Serwis: %1. Nie koliduje z żadną rezerwacją.</translation>
        </message>
        <message>
            <source>Maintenance takes %1 of %2 for %3.</source>
            <translation>Serwis zajmuje %1 na %2 w terminie %3.</translation>
        </message>
        <message>
            <source>Maintenance…</source>
            <translation>Serwis…</translation>
        </message>
        <message>
            <source>Make a new one.</source>
            <translation>Utwórz nową.</translation>
        </message>
        <message>
            <source>Make its "modules" and "setup" work for the server's account there.</source>
            <translation>Zadbaj, aby jego "modules" i "setup" działały tam na koncie serwera.</translation>
        </message>
        <message>
            <source>Make yourself an account there</source>
            <translation>Załóż tam konto</translation>
        </message>
        <message>
            <source>Managed memory</source>
            <translation>Pamięć zarządzana</translation>
        </message>
        <message>
            <source>Maps pinned host memory</source>
            <translation>Mapuje przypiętą pamięć hosta</translation>
        </message>
        <message>
            <source>Mark out a booking, or move the end of one</source>
            <translation>Zaznacz rezerwację albo przesuń jej koniec</translation>
        </message>
        <message>
            <source>Mark out more GPUs</source>
            <translation>Zaznacz więcej GPU</translation>
        </message>
        <message>
            <source>Measured</source>
            <translation>Zmierzone</translation>
        </message>
        <message>
            <source>Measured in the part on screen: %1</source>
            <translation>Zmierzono w widocznej części: %1</translation>
        </message>
        <message>
            <source>Measured on the same model.</source>
            <translation>Zmierzono na tym samym modelu.</translation>
        </message>
        <message>
            <source>Measured only at other sizes, such as %1.</source>
            <translation>Zmierzono tylko przy innych rozmiarach, np. %1.</translation>
        </message>
        <message>
            <source>Measured use, incidents and bans come from gpudesk-server, which watches the hosts day and night. If your lab runs one, name it in Set up the lab. To start one, see server.md in the manual.</source>
            <translation>Zmierzone wykorzystanie, incydenty i blokady pochodzą z programu gpudesk-server, który dzień i noc obserwuje hosty. Jeśli działa on w twoim laboratorium, wskaż go w konfiguracji laboratorium. Jego uruchomienie opisuje server.md w podręczniku.</translation>
        </message>
        <message>
            <source>Measured use:</source>
            <translation>Zmierzone użycie:</translation>
        </message>
        <message>
            <source>Measured: %1</source>
            <translation>Zmierzono: %1</translation>
        </message>
        <message>
            <source>Measuring %1</source>
            <translation>Pomiar: %1</translation>
        </message>
        <message>
            <source>Median</source>
            <translation>Mediana</translation>
        </message>
        <message>
            <source>Median %1, %2</source>
            <translation>Mediana %1, %2</translation>
        </message>
        <message>
            <source>Memory</source>
            <translation>Pamięć</translation>
        </message>
        <message>
            <source>Memory bus</source>
            <translation>Magistrala pamięci</translation>
        </message>
        <message>
            <source>Memory clock</source>
            <translation>Taktowanie pamięci</translation>
        </message>
        <message>
            <source>Memory errors</source>
            <translation>Błędy pamięci</translation>
        </message>
        <message>
            <source>Method</source>
            <translation>Metoda</translation>
        </message>
        <message>
            <source>Middle half of the meter's readings</source>
            <translation>Środkowa połowa odczytów miernika</translation>
        </message>
        <message>
            <source>Mine only</source>
            <translation>Tylko moje</translation>
        </message>
        <message>
            <source>Missing</source>
            <translation>Brak karty</translation>
        </message>
        <message>
            <source>Model</source>
            <translation>Model</translation>
        </message>
        <message>
            <source>Modified</source>
            <translation>Zmodyfikowano</translation>
        </message>
        <message>
            <source>Modules: %1</source>
            <translation>Moduły: %1</translation>
        </message>
        <message>
            <source>Month</source>
            <translation>Miesiąc</translation>
        </message>
        <message>
            <source>Month, person and host</source>
            <translation>Miesiąc, osoba i host</translation>
        </message>
        <message>
            <source>More</source>
            <translation>Więcej</translation>
        </message>
        <message>
            <source>Most blocks in a multiprocessor</source>
            <translation>Maks. bloków w multiprocesorze</translation>
        </message>
        <message>
            <source>Most free GPUs first</source>
            <translation>Najwięcej wolnych GPU</translation>
        </message>
        <message>
            <source>Most items in a work-group</source>
            <translation>Maks. elementów w grupie roboczej</translation>
        </message>
        <message>
            <source>Most threads in a block</source>
            <translation>Maks. wątków w bloku</translation>
        </message>
        <message>
            <source>Most threads in a multiprocessor</source>
            <translation>Maks. wątków w multiprocesorze</translation>
        </message>
        <message>
            <source>Mouse</source>
            <translation>Mysz</translation>
        </message>
        <message>
            <source>Move an embedded ledger in, with its history</source>
            <translation>Przenieś na serwer wbudowany rejestr wraz z historią</translation>
        </message>
        <message>
            <source>Move bytes to the device and back, and launch a kernel that does nothing</source>
            <translation>Przesyłanie bajtów na urządzenie i z powrotem oraz uruchomienie pustego kernela</translation>
        </message>
        <message>
            <source>Move or resize</source>
            <translation>Przenieś lub zmień długość</translation>
        </message>
        <message>
            <source>Multiply every integer of an array by two</source>
            <translation>Mnożenie każdej liczby całkowitej w tablicy przez dwa</translation>
        </message>
        <message>
            <source>Multiply two square matrices</source>
            <translation>Mnożenie dwóch macierzy kwadratowych</translation>
        </message>
        <message>
            <source>Multiprocessors</source>
            <translation>Multiprocesory</translation>
        </message>
        <message>
            <source>My &amp;hosts</source>
            <translation>Moje &amp;hosty</translation>
        </message>
        <message>
            <source>My hosts</source>
            <translation>Moje hosty</translation>
        </message>
        <message>
            <source>My jobs</source>
            <translation>Moje zadania</translation>
        </message>
        <message>
            <source>My use</source>
            <translation>Moje statystyki</translation>
        </message>
        <message>
            <source>N&amp;ame</source>
            <translation>&amp;Nazwa</translation>
        </message>
        <message>
            <source>NAME</source>
            <translation>NAZWA</translation>
        </message>
        <message>
            <source>NO FIGURE</source>
            <translation>BRAK WYNIKU</translation>
        </message>
        <message>
            <source>NOTE</source>
            <translation>UWAGI</translation>
        </message>
        <message>
            <source>NVIDIA's driver (libcuda.so.1) is not installed on this host.</source>
            <translation>Na tym hoście nie zainstalowano sterownika NVIDIA (libcuda.so.1).</translation>
        </message>
        <message>
            <source>NVIDIA's driver does not start: %1.</source>
            <translation>Sterownik NVIDIA nie uruchamia się: %1.</translation>
        </message>
        <message>
            <source>NVIDIA's driver finds no card.</source>
            <translation>Sterownik NVIDIA nie znajduje żadnej karty.</translation>
        </message>
        <message>
            <source>Naive</source>
            <translation>Naiwna</translation>
        </message>
        <message>
            <source>Naive to library</source>
            <translation>Od naiwnej do biblioteki</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Nazwa</translation>
        </message>
        <message>
            <source>Name the host on which the job is to run.</source>
            <translation>Podaj host, na którym ma działać zadanie.</translation>
        </message>
        <message>
            <source>Name the login node of the cluster whose nodes you want.</source>
            <translation>Podaj węzeł dostępowy klastra, którego węzłów potrzebujesz.</translation>
        </message>
        <message>
            <source>Name the run</source>
            <translation>Nazwa pomiaru</translation>
        </message>
        <message>
            <source>Names or ranges, one a line</source>
            <translation>Nazwy lub zakresy, po jednym w wierszu</translation>
        </message>
        <message>
            <source>Names, ranges, ssh_config aliases or user@host:port</source>
            <translation>Nazwy, zakresy, aliasy z ssh_config lub user@host:port</translation>
        </message>
        <message>
            <source>Nearly full. %1</source>
            <translation>Prawie pełny. %1</translation>
        </message>
        <message>
            <source>Needs</source>
            <comment>another option</comment>
            <translation>Wymaga</translation>
        </message>
        <message>
            <source>Needs a booking</source>
            <translation>Wymaga rezerwacji</translation>
        </message>
        <message>
            <source>Needs a reset</source>
            <translation>Wymaga resetu</translation>
        </message>
        <message>
            <source>Network is unreachable</source>
            <translation>sieć jest niedostępna</translation>
        </message>
        <message>
            <source>New</source>
            <translation>Utwórz</translation>
        </message>
        <message>
            <source>New booking</source>
            <translation>Nowa rezerwacja</translation>
        </message>
        <message>
            <source>New class</source>
            <translation>Nowe zajęcia</translation>
        </message>
        <message>
            <source>New job</source>
            <translation>Nowe zadanie</translation>
        </message>
        <message>
            <source>New maintenance</source>
            <translation>Nowy serwis</translation>
        </message>
        <message>
            <source>New: %1</source>
            <translation>Nowe: %1</translation>
        </message>
        <message>
            <source>Newest CUDA that the driver runs</source>
            <translation>Najnowsza CUDA obsługiwana przez sterownik</translation>
        </message>
        <message>
            <source>Next</source>
            <translation>Następne</translation>
        </message>
        <message>
            <source>No %1</source>
            <translation>Brak %1</translation>
        </message>
        <message>
            <source>No %1 that suits the card and its driver was found (%2).</source>
            <translation>Nie znaleziono biblioteki %1 pasującej do karty i jej sterownika (%2).</translation>
        </message>
        <message>
            <source>No %1: %2</source>
            <translation>Brak %1: %2</translation>
        </message>
        <message>
            <source>No GPU</source>
            <translation>Brak GPU</translation>
        </message>
        <message>
            <source>No GPU can take it past %1, as the other %2 stays on the CPU.</source>
            <translation>Żadne GPU nie da więcej niż %1, bo pozostałe %2 zostaje na CPU.</translation>
        </message>
        <message>
            <source>No GPU has a current reading</source>
            <translation>Żadne GPU nie ma aktualnego odczytu</translation>
        </message>
        <message>
            <source>No GPU is known on %1. `gpudesk status` may say why.</source>
            <translation>Na %1 nie jest znane żadne GPU. Przyczynę może podać `gpudesk status`.</translation>
        </message>
        <message>
            <source>No GPU is known. See the Hosts screen, or declare its cards in the lab file.</source>
            <translation>Brak znanych GPU. Zobacz ekran Hosty albo zadeklaruj karty w pliku laboratorium.</translation>
        </message>
        <message>
            <source>No GPU of %1 is known: the host has reported none, and the lab file declares none.</source>
            <translation>Nie jest znane żadne GPU hosta %1: host żadnego nie zgłosił, a plik laboratorium żadnego nie deklaruje.</translation>
        </message>
        <message>
            <source>No GPU of the lab has a figure for "%1". %2</source>
            <translation>Żadne GPU laboratorium nie ma wyniku dla „%1”. %2</translation>
        </message>
        <message>
            <source>No GPU of the lab has a figure yet. One run on each model is enough to rank them all.</source>
            <translation>Żadne GPU laboratorium nie ma jeszcze wyniku. Do rankingu wystarczy jeden pomiar na każdym modelu.</translation>
        </message>
        <message>
            <source>No GPU of the lab has a figure yet. Start with: gpudesk bench --host HOST</source>
            <translation>Żadne GPU laboratorium nie ma jeszcze wyniku. Zacznij od: gpudesk bench --host HOST</translation>
        </message>
        <message>
            <source>No GPU seen</source>
            <translation>Nie widać żadnego GPU</translation>
        </message>
        <message>
            <source>No GPU that you could book here is known to be what you ask for. Ask for less memory, or for any model and CUDA version.</source>
            <translation>Żadne GPU, które możesz tu zarezerwować, nie spełnia na pewno tych wymagań. Poproś o mniej pamięci albo o dowolny model i wersję CUDA.</translation>
        </message>
        <message>
            <source>No GPU there is free. Choose another host, or the CPU alone.</source>
            <translation>Żadne GPU nie jest tam wolne. Wybierz inny host albo samo CPU.</translation>
        </message>
        <message>
            <source>No GPU to show. Benchmarks still run on this host's processor.</source>
            <translation>Brak GPU do pokazania. Benchmarki nadal działają na procesorze tego hosta.</translation>
        </message>
        <message>
            <source>No OpenCL driver on this host offers a device. For the processor, install PoCL.</source>
            <translation>Żaden sterownik OpenCL na tym hoście nie udostępnia urządzenia. Dla procesora zainstaluj PoCL.</translation>
        </message>
        <message>
            <source>No answer</source>
            <translation>Brak odpowiedzi</translation>
        </message>
        <message>
            <source>No ban fits the filters.</source>
            <translation>Żadna blokada nie pasuje do filtrów.</translation>
        </message>
        <message>
            <source>No ban is in force.</source>
            <translation>Nie obowiązuje żadna blokada.</translation>
        </message>
        <message>
            <source>No bans.</source>
            <translation>Brak blokad.</translation>
        </message>
        <message>
            <source>No benchmark has jobs in a cluster.</source>
            <translation>Żaden benchmark nie ma zadań w klastrze.</translation>
        </message>
        <message>
            <source>No booking is released without a warning, so "release_idle_after" needs an "idle_grace".</source>
            <translation>Żadna rezerwacja nie jest zwalniana bez ostrzeżenia, więc "release_idle_after" wymaga "idle_grace".</translation>
        </message>
        <message>
            <source>No booking of yours is running on %1.</source>
            <translation>Na %1 nie trwa żadna twoja rezerwacja.</translation>
        </message>
        <message>
            <source>No booking of yours is running. `gpudesk bookings` lists those to come.</source>
            <translation>Nie trwa żadna twoja rezerwacja. Nadchodzące wypisuje `gpudesk bookings`.</translation>
        </message>
        <message>
            <source>No bookings.</source>
            <translation>Brak rezerwacji.</translation>
        </message>
        <message>
            <source>No bookings. Choose a longer period, or somebody else.</source>
            <translation>Brak rezerwacji. Wybierz dłuższy okres albo inną osobę.</translation>
        </message>
        <message>
            <source>No card "%1" has a figure for %2. Choose from: %3.</source>
            <translation>Żadna karta „%1” nie ma wyniku w teście %2. Do wyboru: %3.</translation>
        </message>
        <message>
            <source>No change is logged that fits the filters.</source>
            <translation>W dzienniku nie ma zmian pasujących do filtrów.</translation>
        </message>
        <message>
            <source>No change of this booking is logged.</source>
            <translation>W dzienniku nie ma zmian tej rezerwacji.</translation>
        </message>
        <message>
            <source>No changes.</source>
            <translation>Brak zmian.</translation>
        </message>
        <message>
            <source>No device is left to run on.</source>
            <translation>Nie zostało żadne urządzenie do pomiaru.</translation>
        </message>
        <message>
            <source>No folder there can hold it. Free some space, or ask the administrator for a folder in which you may run programs.
%1</source>
            <translation>Nie nadaje się do tego żaden katalog. Zwolnij miejsce albo poproś administratora o katalog, w którym wolno ci uruchamiać programy.
%1</translation>
        </message>
        <message>
            <source>No host has %1 such GPUs for you. Ask for fewer.</source>
            <translation>Żaden host nie ma dla ciebie %1 takich GPU. Poproś o mniej.</translation>
        </message>
        <message>
            <source>No host has reported its card, %1.</source>
            <translation>Żaden host nie zgłosił jej karty, %1.</translation>
        </message>
        <message>
            <source>No host matches.</source>
            <translation>Żaden host nie pasuje.</translation>
        </message>
        <message>
            <source>No host matches. Clear the search, or switch off the filters.</source>
            <translation>Żaden host nie pasuje. Wyczyść wyszukiwanie albo wyłącz filtry.</translation>
        </message>
        <message>
            <source>No host of the lab is open to you.</source>
            <translation>Żaden host laboratorium nie jest dla ciebie dostępny.</translation>
        </message>
        <message>
            <source>No incident fits the filters.</source>
            <translation>Żaden incydent nie pasuje do filtrów.</translation>
        </message>
        <message>
            <source>No incidents.</source>
            <translation>Brak incydentów.</translation>
        </message>
        <message>
            <source>No jobs yet. A job runs your command on a host or a cluster,
and goes on when you close gpudesk. "New job" starts one.</source>
            <translation>Nie ma jeszcze zadań. Zadanie wykonuje twoje polecenie na hoście lub klastrze
i działa dalej po zamknięciu gpudesk. Zacznij od przycisku „Nowe zadanie”.</translation>
        </message>
        <message>
            <source>No jobs yet. `gpudesk job start` starts one.</source>
            <translation>Nie ma jeszcze zadań. Uruchamia je `gpudesk job start`.</translation>
        </message>
        <message>
            <source>No kernel gave the right answer on GPU %1.</source>
            <translation>Żaden kernel nie dał poprawnego wyniku na GPU %1.</translation>
        </message>
        <message>
            <source>No node "%1" of %2 is known.</source>
            <translation>Klaster %2 nie ma znanego węzła „%1”.</translation>
        </message>
        <message>
            <source>No other user can connect: %1 is closed to them.</source>
            <translation>Inni użytkownicy nie mogą się połączyć: nie mają dostępu do %1.</translation>
        </message>
        <message>
            <source>No process %1 runs on a GPU of %2.</source>
            <translation>Na GPU hosta %2 nie działa proces %1.</translation>
        </message>
        <message>
            <source>No process of yours is seen on a GPU that you have not booked</source>
            <translation>Nie widać żadnego twojego procesu na GPU, na które nie masz rezerwacji</translation>
        </message>
        <message>
            <source>No process of yours is seen on a GPU that you have not booked.</source>
            <translation>Nie widać żadnego twojego procesu na GPU, na które nie masz rezerwacji.</translation>
        </message>
        <message>
            <source>No readings in the last hour.</source>
            <translation>Brak odczytów z ostatniej godziny.</translation>
        </message>
        <message>
            <source>No reservation is on a card "%1".</source>
            <translation>Żadna rezerwacja nie dotyczy karty „%1”.</translation>
        </message>
        <message>
            <source>No results on %1</source>
            <translation>Brak wyników z %1</translation>
        </message>
        <message>
            <source>No route to host</source>
            <translation>brak trasy do hosta</translation>
        </message>
        <message>
            <source>No rows to show.</source>
            <translation>Brak wierszy do pokazania.</translation>
        </message>
        <message>
            <source>No run is stored yet. Start with: gpudesk bench --quick. Or see one that was recorded on an H100: gpudesk results %1</source>
            <translation>Nie zapisano jeszcze żadnego pomiaru. Zacznij od: gpudesk bench --quick. Możesz też obejrzeć pomiar z karty H100: gpudesk results %1</translation>
        </message>
        <message>
            <source>No run matches.</source>
            <translation>Żaden pomiar nie pasuje.</translation>
        </message>
        <message>
            <source>No run matches. Clear the search or a filter.</source>
            <translation>Żaden pomiar nie pasuje. Wyczyść wyszukiwanie lub filtr.</translation>
        </message>
        <message>
            <source>No runner</source>
            <translation>Brak runnera</translation>
        </message>
        <message>
            <source>No server is running on %1.</source>
            <translation>Na %1 nie działa żaden serwer.</translation>
        </message>
        <message>
            <source>No shell reads "%1", and the login name is added at its end. Name a script, or write a list such as ["/usr/local/sbin/gpu-ban", "--add"].</source>
            <translation>„%1” nie jest czytane przez powłokę, a na końcu dopisywany jest login. Podaj skrypt albo listę, np. ["/usr/local/sbin/gpu-ban", "--add"].</translation>
        </message>
        <message>
            <source>No size</source>
            <translation>Brak</translation>
        </message>
        <message>
            <source>No slot starts within %1. Ask for a shorter time, or for fewer GPUs.</source>
            <translation>Przez %1 nie zaczyna się żaden wolny termin. Poproś o krótszy czas albo o mniej GPU.</translation>
        </message>
        <message>
            <source>No slot. %1</source>
            <translation>Brak terminu. %1</translation>
        </message>
        <message>
            <source>No such run has jobs in a cluster: %1.</source>
            <translation>Żaden taki pomiar nie ma zadań w klastrze: %1.</translation>
        </message>
        <message>
            <source>No terminal program was found. Name yours in the environment variable TERMINAL, and start gpudesk again.</source>
            <translation>Nie znaleziono programu terminala. Podaj swój w zmiennej środowiskowej TERMINAL i uruchom gpudesk ponownie.</translation>
        </message>
        <message>
            <source>No test e-mail was sent.</source>
            <translation>Nie wysłano testowego e-maila.</translation>
        </message>
        <message>
            <source>No twin</source>
            <translation>Brak bliźniaczej</translation>
        </message>
        <message>
            <source>No valid time</source>
            <translation>Brak ważnego czasu</translation>
        </message>
        <message>
            <source>No&amp;des</source>
            <translation>&amp;Węzły</translation>
        </message>
        <message>
            <source>Nodes of %1</source>
            <translation>Węzły klastra %1</translation>
        </message>
        <message>
            <source>Nodes or reason</source>
            <translation>Węzły lub powód</translation>
        </message>
        <message>
            <source>Noise</source>
            <translation>Szum</translation>
        </message>
        <message>
            <source>Non-holder</source>
            <translation>Ktoś inny</translation>
        </message>
        <message>
            <source>None</source>
            <translation>Brak</translation>
        </message>
        <message>
            <source>None</source>
            <comment>of the workloads</comment>
            <translation>Żaden</translation>
        </message>
        <message>
            <source>None of the chosen versions runs on the chosen devices.</source>
            <translation>Żadna z wybranych wersji nie działa na wybranych urządzeniach.</translation>
        </message>
        <message>
            <source>None of the chosen workloads has that precision, operation and variant.</source>
            <translation>Żaden z wybranych testów nie ma takiej precyzji, operacji i wersji.</translation>
        </message>
        <message>
            <source>None: the same length on any card</source>
            <translation>Brak: ten sam czas na każdej karcie</translation>
        </message>
        <message>
            <source>None: you have no booking there</source>
            <translation>Brak: nie masz tam rezerwacji</translation>
        </message>
        <message>
            <source>Not &amp;before</source>
            <translation>Najwcześniej &amp;od</translation>
        </message>
        <message>
            <source>Not NVIDIA</source>
            <translation>Nie NVIDIA</translation>
        </message>
        <message>
            <source>Not checked yet</source>
            <translation>Nie sprawdzono</translation>
        </message>
        <message>
            <source>Not judged</source>
            <translation>Bez oceny</translation>
        </message>
        <message>
            <source>Not measured.</source>
            <translation>Nie zmierzono.</translation>
        </message>
        <message>
            <source>Not measured. %1</source>
            <translation>Nie zmierzono. %1</translation>
        </message>
        <message>
            <source>Not measured: the work may take longer.</source>
            <translation>Nie zmierzono: praca może potrwać dłużej.</translation>
        </message>
        <message>
            <source>Not now</source>
            <translation>Nie teraz</translation>
        </message>
        <message>
            <source>Not on the GPU</source>
            <translation>Nie na GPU</translation>
        </message>
        <message>
            <source>Not only each side's fastest</source>
            <translation>Nie tylko najszybsza po każdej stronie</translation>
        </message>
        <message>
            <source>Not run</source>
            <translation>Nie uruchomiono</translation>
        </message>
        <message>
            <source>Not sooner: %1</source>
            <translation>Nie wcześniej: %1</translation>
        </message>
        <message>
            <source>Not trusted</source>
            <translation>Niezaufany</translation>
        </message>
        <message>
            <source>Note</source>
            <translation>Uwagi</translation>
        </message>
        <message>
            <source>Nothing</source>
            <translation>Nic</translation>
        </message>
        <message>
            <source>Nothing computes on it, and nobody else has booked it.</source>
            <translation>Nic na nim nie liczy i nikt inny go nie zarezerwował.</translation>
        </message>
        <message>
            <source>Nothing declared</source>
            <translation>Brak deklaracji</translation>
        </message>
        <message>
            <source>Nothing differs, but these could not be told: %1.</source>
            <translation>Nic się nie różni, ale tego nie udało się ustalić: %1.</translation>
        </message>
        <message>
            <source>Nothing has changed.</source>
            <translation>Nic się nie zmieniło.</translation>
        </message>
        <message>
            <source>Nothing is booked here then.</source>
            <translation>W tym czasie nie ma tu rezerwacji.</translation>
        </message>
        <message>
            <source>Nothing is written yet. Allowed:</source>
            <translation>Jeszcze niczego nie zapisano. Dozwolone:</translation>
        </message>
        <message>
            <source>Nothing limits it within %1.</source>
            <translation>Nic jej nie ogranicza przez %1.</translation>
        </message>
        <message>
            <source>Nothing limits the booking, so say how long, with --by or --until.</source>
            <translation>Nic nie ogranicza tej rezerwacji, więc podaj czas opcją --by lub --until.</translation>
        </message>
        <message>
            <source>Nothing matches. Clear the filter, or turn off Mine only.</source>
            <translation>Nic nie pasuje. Wyczyść filtr albo wyłącz „Tylko moje”.</translation>
        </message>
        <message>
            <source>Nothing near that time is allowed on %1.</source>
            <translation>Na %1 nie ma dozwolonego terminu blisko tej godziny.</translation>
        </message>
        <message>
            <source>Nothing of yours is left on %1.</source>
            <translation>Na %1 nie zostało nic twojego.</translation>
        </message>
        <message>
            <source>Nothing to rank yet.</source>
            <translation>Nie ma jeszcze danych do rankingu.</translation>
        </message>
        <message>
            <source>Nothing to show here.</source>
            <translation>Nie ma tu nic do pokazania.</translation>
        </message>
        <message>
            <source>Nothing was approved. Confirm in a terminal, or with --digest.</source>
            <translation>Niczego nie zatwierdzono. Potwierdź w terminalu albo opcją --digest.</translation>
        </message>
        <message>
            <source>Nothing was booked or used in this period.</source>
            <translation>W tym okresie niczego nie rezerwowano ani nie używano.</translation>
        </message>
        <message>
            <source>Nothing was booked or used.</source>
            <translation>Niczego nie zarezerwowano ani nie wykorzystano.</translation>
        </message>
        <message>
            <source>Nothing was deleted.</source>
            <translation>Niczego nie usunięto.</translation>
        </message>
        <message>
            <source>Nothing was redone. %1</source>
            <translation>Niczego nie ponowiono. %1</translation>
        </message>
        <message>
            <source>Nothing was remembered.</source>
            <translation>Nic nie było zapamiętane.</translation>
        </message>
        <message>
            <source>Nothing was sent, as the one for another host was wrong or not given.</source>
            <translation>Niczego nie wysłano, bo dla innego hosta hasło było błędne lub go nie podano.</translation>
        </message>
        <message>
            <source>Nothing was typed.</source>
            <translation>Niczego nie wpisano.</translation>
        </message>
        <message>
            <source>Nothing was undone. %1</source>
            <translation>Niczego nie cofnięto. %1</translation>
        </message>
        <message>
            <source>Nothing was written: this is a dry run.</source>
            <translation>Niczego nie zapisano: to tylko próba.</translation>
        </message>
        <message>
            <source>Now</source>
            <translation>Teraz</translation>
        </message>
        <message>
            <source>Number of dates</source>
            <translation>Liczba terminów</translation>
        </message>
        <message>
            <source>OPTIONS</source>
            <translation>OPCJE</translation>
        </message>
        <message>
            <source>Of best</source>
            <translation>Wzgl. najlepszej</translation>
        </message>
        <message>
            <source>Of peak</source>
            <translation>Wzgl. szczytu</translation>
        </message>
        <message>
            <source>Of your program's time that the kernel covers</source>
            <translation>Część czasu twojego programu, która przypada na kernel</translation>
        </message>
        <message>
            <source>Offline</source>
            <translation>Offline</translation>
        </message>
        <message>
            <source>Old calendar, from %1</source>
            <translation>Nieaktualny kalendarz, z %1</translation>
        </message>
        <message>
            <source>Older incidents are left out. Choose a person, a host or a period to see them.</source>
            <translation>Starsze incydenty pominięto. Wybierz osobę, host lub okres, aby je zobaczyć.</translation>
        </message>
        <message>
            <source>On %1</source>
            <translation>Na %1</translation>
        </message>
        <message>
            <source>On %1 the scheduler chooses the card. Choose a node or a model of GPU instead.</source>
            <translation>Na %1 kartę wybiera system kolejkowy. Wybierz zamiast niej węzeł albo model GPU.</translation>
        </message>
        <message>
            <source>On %1: %2</source>
            <translation>Na %1: %2</translation>
        </message>
        <message>
            <source>On a cluster: how many CPUs on each node</source>
            <translation>W klastrze: liczba CPU na węzeł</translation>
        </message>
        <message>
            <source>On a cluster: how many GPUs on each node</source>
            <translation>W klastrze: liczba GPU na węzeł</translation>
        </message>
        <message>
            <source>On a cluster: how many nodes</source>
            <translation>W klastrze: liczba węzłów</translation>
        </message>
        <message>
            <source>On a cluster: the GPUs' model, such as a100</source>
            <translation>W klastrze: model GPU, np. a100</translation>
        </message>
        <message>
            <source>On gpuArrays</source>
            <translation>Jako gpuArray</translation>
        </message>
        <message>
            <source>On the CPU (%1): %2.</source>
            <translation>Na CPU (%1): %2.</translation>
        </message>
        <message>
            <source>Once it has started, this opens a shell with your GPUs:</source>
            <translation>Gdy się zacznie, to polecenie otworzy powłokę z twoimi GPU:</translation>
        </message>
        <message>
            <source>Once more:</source>
            <translation>Powtórz:</translation>
        </message>
        <message>
            <source>Once you approve, gpudesk may log in to these hosts with your key or password, and runs the listed commands there as you. The calendar and the readings work either way.</source>
            <translation>Po zatwierdzeniu gpudesk może logować się na te hosty twoim kluczem lub hasłem i wykonuje tam wymienione polecenia na twoim koncie. Kalendarz i odczyty działają niezależnie od tego.</translation>
        </message>
        <message>
            <source>One calendar for a whole lab, and a watch over its GPUs. With no command, the server runs in the foreground.</source>
            <translation>Jeden kalendarz dla całego laboratorium i nadzór nad jego GPU. Bez polecenia serwer działa na pierwszym planie.</translation>
        </message>
        <message>
            <source>One device alone</source>
            <translation>Jedno urządzenie</translation>
        </message>
        <message>
            <source>One import takes at most %L1 bookings.</source>
            <translation>Jeden import przyjmuje do %L1 rezerwacji.</translation>
        </message>
        <message>
            <source>One line a device</source>
            <translation>Jeden wiersz na urządzenie</translation>
        </message>
        <message>
            <source>One multiplication for every eight bytes moved: the arithmetic is free, and the rate is that of the memory. A GPU's memory is ten to thirty times faster than a processor's, and so is this kernel. Now look at the speedup with transfers. The link to the card is slower than the processor's own memory, so the trip alone takes longer than doing the work at home. Work this light pays only on data that is already on the card.</source>
            <translation>Jedno mnożenie na każde osiem przesłanych bajtów: arytmetyka nic nie kosztuje, a wydajność wyznacza pamięć. Pamięć GPU jest od dziesięciu do trzydziestu razy szybsza niż pamięć procesora i ten kernel też. Spójrz teraz na przyspieszenie z transferami. Łącze do karty jest wolniejsze niż własna pamięć procesora, więc sama podróż trwa dłużej niż wykonanie pracy na miejscu. Tak lekka praca opłaca się tylko na danych, które już są na karcie.</translation>
        </message>
        <message>
            <source>One of several that were booked together</source>
            <translation>Jedna z kilku zarezerwowanych razem</translation>
        </message>
        <message>
            <source>One of the host's in the lab file</source>
            <translation>Jedno ze środowisk hosta z pliku laboratorium</translation>
        </message>
        <message>
            <source>One person can ask for at most %L1 changes in a day. Try again after %2.</source>
            <translation>Dzienny limit zmian dla jednej osoby to %L1. Spróbuj ponownie po: %2.</translation>
        </message>
        <message>
            <source>One person can have at most %L1 bookings to come.</source>
            <translation>Jedna osoba może mieć do %L1 przyszłych rezerwacji.</translation>
        </message>
        <message>
            <source>One run each</source>
            <translation>W każdym jeden pomiar</translation>
        </message>
        <message>
            <source>Ongoing</source>
            <translation>Trwa</translation>
        </message>
        <message>
            <source>Ongoing incidents</source>
            <translation>Trwające incydenty</translation>
        </message>
        <message>
            <source>Only %1 may choose the booking's co-holders.</source>
            <translation>Współwłaścicieli rezerwacji może wybierać tylko %1.</translation>
        </message>
        <message>
            <source>Only %L1 of this folder's entries are shown.</source>
            <translation>Pokazano tylko %L1 pozycji z tego katalogu.</translation>
        </message>
        <message>
            <source>Only &amp;refused rows</source>
            <translation>Tylko od&amp;rzucone wiersze</translation>
        </message>
        <message>
            <source>Only GPUs that are free now</source>
            <translation>Tylko GPU, które są teraz wolne</translation>
        </message>
        <message>
            <source>Only GPUs that this person uses or has booked</source>
            <translation>Tylko GPU, których ta osoba używa lub które zarezerwowała</translation>
        </message>
        <message>
            <source>Only GPUs with this in their name</source>
            <translation>Tylko GPU z tym tekstem w nazwie</translation>
        </message>
        <message>
            <source>Only GPUs with this much memory</source>
            <translation>Tylko GPU z co najmniej taką pamięcią</translation>
        </message>
        <message>
            <source>Only a class has students.</source>
            <translation>Studentów mają tylko zajęcia.</translation>
        </message>
        <message>
            <source>Only a server's lab file needs approval. Name the server with --server.</source>
            <translation>Zatwierdzenia wymaga tylko plik laboratorium z serwera. Wskaż serwer opcją --server.</translation>
        </message>
        <message>
            <source>Only administrators may see what is recorded about other people.</source>
            <translation>Dane zapisane o innych osobach mogą oglądać tylko administratorzy.</translation>
        </message>
        <message>
            <source>Only an administrator may act for %1.</source>
            <translation>W imieniu użytkownika %1 może działać tylko administrator.</translation>
        </message>
        <message>
            <source>Only an administrator may plan maintenance.</source>
            <translation>Serwis może planować tylko administrator.</translation>
        </message>
        <message>
            <source>Only bookings that are on this host</source>
            <translation>Tylko rezerwacje na tym hoście</translation>
        </message>
        <message>
            <source>Only changes by them, or to their bookings</source>
            <translation>Tylko zmiany tej osoby lub jej rezerwacji</translation>
        </message>
        <message>
            <source>Only changes made before</source>
            <translation>Tylko zmiany sprzed tej chwili</translation>
        </message>
        <message>
            <source>Only changes made since</source>
            <translation>Tylko zmiany od tej chwili</translation>
        </message>
        <message>
            <source>Only each workload's largest size is drawn.</source>
            <translation>Pokazano tylko największy rozmiar każdego testu.</translation>
        </message>
        <message>
            <source>Only hosts that have these words</source>
            <translation>Tylko hosty pasujące do tych słów</translation>
        </message>
        <message>
            <source>Only hosts with this toolkit or driver version</source>
            <translation>Tylko hosty z tą wersją toolkitu lub sterownika</translation>
        </message>
        <message>
            <source>Only on this host</source>
            <translation>Tylko na tym hoście</translation>
        </message>
        <message>
            <source>Only one stored run has %1 at %2 on %3. Run it again, now or from time to time, to see how the host changes.</source>
            <translation>Tylko jeden zapisany pomiar obejmuje %1 przy rozmiarze %2 na %3. Powtórz go teraz lub co jakiś czas, aby zobaczyć, jak zmienia się host.</translation>
        </message>
        <message>
            <source>Only print TensorHive's hosts as a lab file has them</source>
            <translation>Wypisz tylko hosty TensorHive w postaci pliku laboratorium</translation>
        </message>
        <message>
            <source>Only print the job script</source>
            <translation>Wypisz tylko skrypt zadania</translation>
        </message>
        <message>
            <source>Only runs of it</source>
            <translation>Tylko pomiary tego testu</translation>
        </message>
        <message>
            <source>Only runs on a device with this in its name</source>
            <translation>Tylko pomiary na urządzeniu z tym tekstem w nazwie</translation>
        </message>
        <message>
            <source>Only runs on it</source>
            <translation>Tylko pomiary z tego hosta</translation>
        </message>
        <message>
            <source>Only show what awaits approval</source>
            <translation>Pokaż tylko, co czeka na zatwierdzenie</translation>
        </message>
        <message>
            <source>Only show what would be booked</source>
            <translation>Pokaż tylko, co zostałoby zarezerwowane</translation>
        </message>
        <message>
            <source>Only show what would happen</source>
            <translation>Pokaż tylko, co by się stało</translation>
        </message>
        <message>
            <source>Only theirs</source>
            <translation>Tylko tej osoby</translation>
        </message>
        <message>
            <source>Only theirs, and those on their GPUs</source>
            <translation>Tylko tej osoby oraz te na jej GPU</translation>
        </message>
        <message>
            <source>Only these</source>
            <translation>Tylko te</translation>
        </message>
        <message>
            <source>Only this booking</source>
            <translation>Tylko ta rezerwacja</translation>
        </message>
        <message>
            <source>Only this booking's history</source>
            <translation>Tylko historia tej rezerwacji</translation>
        </message>
        <message>
            <source>Only those on this host</source>
            <translation>Tylko te na tym hoście</translation>
        </message>
        <message>
            <source>Only those that began before</source>
            <translation>Tylko rozpoczęte przed tą chwilą</translation>
        </message>
        <message>
            <source>Only those that go on</source>
            <translation>Tylko te, które trwają</translation>
        </message>
        <message>
            <source>Only those that this person holds or shares</source>
            <translation>Tylko te, które ta osoba ma lub współdzieli</translation>
        </message>
        <message>
            <source>Only those that were seen since</source>
            <translation>Tylko widziane od tej chwili</translation>
        </message>
        <message>
            <source>Only you see these bookings: they are kept on this computer, not on a lab server.</source>
            <translation>Te rezerwacje widzisz tylko ty: są zapisane na tym komputerze, a nie na serwerze laboratorium.</translation>
        </message>
        <message>
            <source>Only your work runs on it.</source>
            <translation>Działają na nim tylko twoje procesy.</translation>
        </message>
        <message>
            <source>Open a kernel</source>
            <translation>Otwórz kernel</translation>
        </message>
        <message>
            <source>Open a lab file</source>
            <translation>Otwórz plik laboratorium</translation>
        </message>
        <message>
            <source>Open a run</source>
            <translation>Otwórz pomiar</translation>
        </message>
        <message>
            <source>Open a shell where a job runs, or on reserved nodes</source>
            <translation>Otwórz powłokę tam, gdzie działa zadanie, lub na zarezerwowanych węzłach</translation>
        </message>
        <message>
            <source>Open a terminal</source>
            <translation>Otwórz terminal</translation>
        </message>
        <message>
            <source>OpenBLAS (libopenblas.so.0) is not installed on this host.</source>
            <translation>Na tym hoście nie zainstalowano OpenBLAS (libopenblas.so.0).</translation>
        </message>
        <message>
            <source>OpenCL C version</source>
            <translation>Wersja OpenCL C</translation>
        </message>
        <message>
            <source>OpenCL does not see it, only %1. %2</source>
            <translation>OpenCL go nie widzi, widzi tylko %1. %2</translation>
        </message>
        <message>
            <source>OpenCL kernel</source>
            <translation>Kernel OpenCL</translation>
        </message>
        <message>
            <source>OpenCL version</source>
            <translation>Wersja OpenCL</translation>
        </message>
        <message>
            <source>Opening %1…</source>
            <translation>Otwieranie %1…</translation>
        </message>
        <message>
            <source>Open…</source>
            <translation>Otwórz…</translation>
        </message>
        <message>
            <source>Operations per byte of memory traffic (log scale)</source>
            <translation>Operacje na bajt ruchu w pamięci (skala log.)</translation>
        </message>
        <message>
            <source>Operations: %1</source>
            <translation>Operacje: %1</translation>
        </message>
        <message>
            <source>Optional</source>
            <translation>Opcjonalnie</translation>
        </message>
        <message>
            <source>Optional: 90m, 36h or 3d</source>
            <translation>Opcjonalnie: 90m, 36h lub 3d</translation>
        </message>
        <message>
            <source>Optional: make</source>
            <translation>Opcjonalnie: make</translation>
        </message>
        <message>
            <source>Options</source>
            <translation>Opcje</translation>
        </message>
        <message>
            <source>Or double-click the chart, or press 0. The arrow keys move the zoom.</source>
            <translation>Albo kliknij wykres dwukrotnie lub naciśnij 0. Strzałki przesuwają powiększony obszar.</translation>
        </message>
        <message>
            <source>Or drag over the chart, turn the wheel with Ctrl, or press +</source>
            <translation>Albo przeciągnij po wykresie, obróć kółko z Ctrl lub naciśnij +</translation>
        </message>
        <message>
            <source>Or pick from your ssh_config</source>
            <translation>Albo wybierz z ssh_config</translation>
        </message>
        <message>
            <source>Or press −</source>
            <translation>Albo naciśnij −</translation>
        </message>
        <message>
            <source>Other jobs are ahead of it.</source>
            <translation>Przed nim są inne zadania.</translation>
        </message>
        <message numerus="yes">
            <source>Other load on the host disturbed %n result(s). %1</source>
            <translation>
                <numerusform>Inne obciążenie hosta zakłóciło %n wynik. %1</numerusform>
                <numerusform>Inne obciążenie hosta zakłóciło %n wyniki. %1</numerusform>
                <numerusform>Inne obciążenie hosta zakłóciło %n wyników. %1</numerusform>
            </translation>
        </message>
        <message>
            <source>Other programs took %1 % of the processor.</source>
            <translation>Inne programy zajęły %1 % procesora.</translation>
        </message>
        <message>
            <source>Other users could replace it</source>
            <translation>Inni użytkownicy mogliby go podmienić</translation>
        </message>
        <message>
            <source>Other versions with no figure: %1.</source>
            <translation>Inne wersje bez wyniku: %1.</translation>
        </message>
        <message>
            <source>Others can read or change the password in %1. Run: chmod 600 %1</source>
            <translation>Inni mogą odczytać lub zmienić hasło w %1. Uruchom: chmod 600 %1</translation>
        </message>
        <message>
            <source>Others can write to %1, so anybody could pose as the server at %2. Keep the socket in a folder that only its owner can write to.</source>
            <translation>Inni mogą zapisywać w %1, więc każdy mógłby podszyć się pod serwer na %2. Trzymaj gniazdo w katalogu, w którym zapisywać może tylko właściciel.</translation>
        </message>
        <message>
            <source>Others can write to the data folder %1. Choose one of the server's own with --data.</source>
            <translation>Inni mogą zapisywać w katalogu danych %1. Wskaż opcją --data katalog należący tylko do serwera.</translation>
        </message>
        <message>
            <source>Otherwise TensorHive asks again, usually after a day</source>
            <translation>Inaczej TensorHive zapyta ponownie, zwykle po dobie</translation>
        </message>
        <message>
            <source>Outcome</source>
            <translation>Wynik</translation>
        </message>
        <message>
            <source>Over</source>
            <translation>Zakończony</translation>
        </message>
        <message>
            <source>Over 1, 5 and 15 minutes.</source>
            <translation>Z 1, 5 i 15 minut.</translation>
        </message>
        <message>
            <source>Over time</source>
            <translation>W czasie</translation>
        </message>
        <message>
            <source>Overrun</source>
            <translation>Praca po czasie</translation>
        </message>
        <message>
            <source>Owner</source>
            <translation>Właściciel</translation>
        </message>
        <message>
            <source>Owner unknown</source>
            <translation>Nieznana osoba</translation>
        </message>
        <message>
            <source>PATH| FILES| SIZE</source>
            <translation>ŚCIEŻKA| PLIKI| ROZMIAR</translation>
        </message>
        <message>
            <source>PCI bus</source>
            <translation>Magistrala PCI</translation>
        </message>
        <message>
            <source>PCI domain</source>
            <translation>Domena PCI</translation>
        </message>
        <message>
            <source>PCI slot</source>
            <translation>Gniazdo PCI</translation>
        </message>
        <message>
            <source>PCIe ×%1 of ×%2</source>
            <translation>PCIe ×%1 z ×%2</translation>
        </message>
        <message>
            <source>PDF, vectors for print and LaTeX</source>
            <translation>PDF, wektorowy do druku i LaTeX-a</translation>
        </message>
        <message>
            <source>PID</source>
            <translation>PID</translation>
        </message>
        <message>
            <source>PNG, a picture</source>
            <translation>PNG, obraz rastrowy</translation>
        </message>
        <message>
            <source>Parameter %1 of the kernel %2 is not of the type that it is called with.</source>
            <translation>Parametr %1 kernela %2 ma inny typ niż w wywołaniu.</translation>
        </message>
        <message>
            <source>Partly unknown</source>
            <translation>Częściowo nieznane</translation>
        </message>
        <message>
            <source>Passed</source>
            <translation>Poprawne</translation>
        </message>
        <message>
            <source>Passphrase:</source>
            <translation>Hasło klucza:</translation>
        </message>
        <message>
            <source>Password:</source>
            <translation>Hasło:</translation>
        </message>
        <message>
            <source>Paste logins, e-mail addresses, or a table with a column "login"</source>
            <translation>Wklej loginy, adresy e-mail albo tabelę z kolumną „login”</translation>
        </message>
        <message>
            <source>Path</source>
            <translation>Ścieżka</translation>
        </message>
        <message>
            <source>Pays off at</source>
            <translation>Próg opłacalności</translation>
        </message>
        <message>
            <source>Pays off from</source>
            <translation>Opłaca się od</translation>
        </message>
        <message>
            <source>Perfect scaling</source>
            <translation>Skalowanie idealne</translation>
        </message>
        <message>
            <source>Period</source>
            <translation>Okres</translation>
        </message>
        <message>
            <source>Person</source>
            <translation>Osoba</translation>
        </message>
        <message>
            <source>Person, title, host or model</source>
            <translation>Osoba, tytuł, host lub model</translation>
        </message>
        <message>
            <source>Pick up a copy of the booking</source>
            <translation>Chwyć kopię rezerwacji</translation>
        </message>
        <message>
            <source>Pick up the booking's start or end</source>
            <translation>Chwyć początek lub koniec rezerwacji</translation>
        </message>
        <message>
            <source>Pixels per inch</source>
            <translation>Piksele na cal</translation>
        </message>
        <message>
            <source>Place</source>
            <translation>Miejsce</translation>
        </message>
        <message>
            <source>Plan maintenance</source>
            <translation>Zaplanuj serwis</translation>
        </message>
        <message>
            <source>Planned maintenance:</source>
            <translation>Zaplanowano serwis:</translation>
        </message>
        <message>
            <source>Planned maintenance: %1</source>
            <translation>Zaplanowano serwis: %1</translation>
        </message>
        <message>
            <source>Platform</source>
            <translation>Platforma</translation>
        </message>
        <message>
            <source>Platform version</source>
            <translation>Wersja platformy</translation>
        </message>
        <message>
            <source>Please ask your students to stop their programs by then.</source>
            <translation>Poproś studentów, aby do tego czasu zatrzymali swoje programy.</translation>
        </message>
        <message>
            <source>Please save your results and stop your programs by then, or ask for more time:</source>
            <translation>Prosimy do tego czasu zapisać wyniki i zatrzymać programy albo przedłużyć rezerwację:</translation>
        </message>
        <message>
            <source>Please stop it now, unless the two of you have agreed on this. To find a free GPU:</source>
            <translation>Prosimy zatrzymać je teraz, chyba że uzgodniliście inaczej. Aby znaleźć wolne GPU:</translation>
        </message>
        <message>
            <source>Please stop it, or book more time:</source>
            <translation>Prosimy je zatrzymać albo zarezerwować więcej czasu:</translation>
        </message>
        <message>
            <source>Please stop it, or book what you are using:</source>
            <translation>Prosimy je zatrzymać albo zarezerwować to, czego używasz:</translation>
        </message>
        <message>
            <source>Port</source>
            <translation>Port</translation>
        </message>
        <message>
            <source>Positionals</source>
            <translation>Argumenty</translation>
        </message>
        <message>
            <source>Power</source>
            <translation>Moc</translation>
        </message>
        <message>
            <source>Power brake</source>
            <translation>Hamulec mocy</translation>
        </message>
        <message>
            <source>Precisions: %1</source>
            <translation>Precyzje: %1</translation>
        </message>
        <message>
            <source>Preset</source>
            <translation>Zestaw</translation>
        </message>
        <message>
            <source>Press Enter to close this window.</source>
            <translation>Naciśnij Enter, aby zamknąć to okno.</translation>
        </message>
        <message>
            <source>Preview</source>
            <translation>Podgląd</translation>
        </message>
        <message>
            <source>Previous</source>
            <translation>Poprzednie</translation>
        </message>
        <message>
            <source>Price European call and put options by the Black-Scholes formula</source>
            <translation>Wycena europejskich opcji kupna i sprzedaży wzorem Blacka-Scholesa</translation>
        </message>
        <message>
            <source>Price an Asian option by simulating paths of a share's price</source>
            <translation>Wycena opcji azjatyckiej przez symulację trajektorii kursu akcji</translation>
        </message>
        <message>
            <source>Print a job's output</source>
            <translation>Wypisz wyjście zadania</translation>
        </message>
        <message>
            <source>Print a line that selects a booking's GPUs</source>
            <translation>Wypisz wiersz, który wybiera GPU z rezerwacji</translation>
        </message>
        <message>
            <source>Print nothing when all is well, for cron</source>
            <translation>Nic nie wypisuj, gdy wszystko działa (do crona)</translation>
        </message>
        <message>
            <source>Print one JSON object</source>
            <translation>Wypisz jeden obiekt JSON</translation>
        </message>
        <message>
            <source>Print the manual page (man), or the completion for bash, zsh or fish</source>
            <translation>Wypisz stronę podręcznika (man) albo uzupełnianie poleceń dla bash, zsh lub fish</translation>
        </message>
        <message>
            <source>Print the server's public key, try every host and send a test e-mail</source>
            <translation>Wypisz klucz publiczny serwera, sprawdź każdy host i wyślij próbny e-mail</translation>
        </message>
        <message>
            <source>Print this help message and exit</source>
            <translation>Pokaż tę pomoc i zakończ</translation>
        </message>
        <message>
            <source>Problem</source>
            <translation>Problem</translation>
        </message>
        <message>
            <source>Problems</source>
            <translation>Problemy</translation>
        </message>
        <message>
            <source>Process %1 got the signal, but is still running after %2.</source>
            <translation>Proces %1 dostał sygnał, ale po %2 wciąż działa.</translation>
        </message>
        <message>
            <source>Process %1 has ended already. Nothing was signalled.</source>
            <translation>Proces %1 już się zakończył. Nie wysłano sygnału.</translation>
        </message>
        <message>
            <source>Process %1 is not yours, so it was left alone.</source>
            <translation>Proces %1 nie jest twój, więc go pozostawiono.</translation>
        </message>
        <message>
            <source>Process %1 is still running. Force it to end?</source>
            <translation>Proces %1 wciąż działa. Wymusić zakończenie?</translation>
        </message>
        <message>
            <source>Process %1 on %2 has ended.</source>
            <translation>Proces %1 na %2 zakończył się.</translation>
        </message>
        <message>
            <source>Process %1 was left alone. Confirm in a terminal, or with --yes.</source>
            <translation>Proces %1 pozostawiono. Potwierdź w terminalu albo opcją --yes.</translation>
        </message>
        <message>
            <source>Processes</source>
            <translation>Procesy</translation>
        </message>
        <message>
            <source>Processor</source>
            <translation>Procesor</translation>
        </message>
        <message>
            <source>Profile</source>
            <translation>Profil</translation>
        </message>
        <message>
            <source>Programs may not run there (noexec)</source>
            <translation>Nie wolno tam uruchamiać programów (noexec)</translation>
        </message>
        <message>
            <source>Progress</source>
            <translation>Postęp</translation>
        </message>
        <message>
            <source>Properties of the device</source>
            <translation>Właściwości urządzenia</translation>
        </message>
        <message>
            <source>Property</source>
            <translation>Właściwość</translation>
        </message>
        <message>
            <source>Put a backup in place of the stored data, which is kept</source>
            <translation>Wstaw kopię zapasową w miejsce zapisanych danych, które zostaną zachowane</translation>
        </message>
        <message>
            <source>Put a name with a dot into quotes: [people."first.last"].</source>
            <translation>Nazwę z kropką ujmij w cudzysłów: [people."imie.nazwisko"].</translation>
        </message>
        <message>
            <source>Put down what is picked up; otherwise open the dialog</source>
            <translation>Upuść chwyconą rezerwację albo otwórz jej okno</translation>
        </message>
        <message>
            <source>Put random 32-bit keys in ascending order</source>
            <translation>Sortowanie losowych kluczy 32-bitowych rosnąco</translation>
        </message>
        <message>
            <source>Qt's offscreen platform is missing. Install the package qt6-qpa-plugins.</source>
            <translation>Brakuje platformy offscreen biblioteki Qt. Zainstaluj pakiet qt6-qpa-plugins.</translation>
        </message>
        <message>
            <source>Quartiles</source>
            <translation>Kwartyle</translation>
        </message>
        <message>
            <source>Quartiles of the samples: %1 to %2</source>
            <translation>Kwartyle próbek: od %1 do %2</translation>
        </message>
        <message>
            <source>Query a host's CUDA and OpenCL devices</source>
            <translation>Odpytaj urządzenia CUDA i OpenCL hosta</translation>
        </message>
        <message>
            <source>Query again</source>
            <translation>Odpytaj ponownie</translation>
        </message>
        <message>
            <source>Questions? Ask %1.</source>
            <translation>Masz pytania? Kontakt: %1.</translation>
        </message>
        <message>
            <source>Queue</source>
            <translation>Kolejka</translation>
        </message>
        <message>
            <source>Quick: small sizes, few samples</source>
            <translation>Szybko: małe dane, mało próbek</translation>
        </message>
        <message>
            <source>RAM</source>
            <translation>RAM</translation>
        </message>
        <message>
            <source>RAM %1</source>
            <translation>RAM %1</translation>
        </message>
        <message>
            <source>REQUIRED</source>
            <translation>WYMAGANE</translation>
        </message>
        <message>
            <source>RUN|STARTED|HOSTS|DEVICES|WORKLOADS|NAME|REMARKS</source>
            <translation>POMIAR|POCZĄTEK|HOSTY|URZĄDZENIA|TESTY|NAZWA|UWAGI</translation>
        </message>
        <message>
            <source>Ran&amp;king</source>
            <translation>Ran&amp;king</translation>
        </message>
        <message>
            <source>Rate</source>
            <translation>Wydajność</translation>
        </message>
        <message>
            <source>Rate by size</source>
            <translation>Wydajność a rozmiar</translation>
        </message>
        <message>
            <source>Rates</source>
            <translation>Wydajność</translation>
        </message>
        <message>
            <source>Rates are for the kernel only. Cards within noise of each other share a place.</source>
            <translation>Wydajność dotyczy samego kernela. Karty różniące się w granicach szumu zajmują to samo miejsce.</translation>
        </message>
        <message>
            <source>Rates are for the kernel only. The verdict is on A.</source>
            <translation>Wydajność dotyczy samego kernela. Ocena dotyczy A.</translation>
        </message>
        <message>
            <source>Re&amp;lease</source>
            <translation>&amp;Zwolnij</translation>
        </message>
        <message>
            <source>Re&amp;move</source>
            <translation>&amp;Usuń</translation>
        </message>
        <message>
            <source>Reachable</source>
            <translation>Osiągalny</translation>
        </message>
        <message>
            <source>Reaching %1</source>
            <translation>Łączenie z %1</translation>
        </message>
        <message>
            <source>Read the password from standard input</source>
            <translation>Wczytaj hasło ze standardowego wejścia</translation>
        </message>
        <message>
            <source>Read-only. %1</source>
            <translation>Tylko do odczytu. %1</translation>
        </message>
        <message>
            <source>Reading the file…</source>
            <translation>Odczytywanie pliku…</translation>
        </message>
        <message>
            <source>Reading the log…</source>
            <translation>Odczytywanie logu…</translation>
        </message>
        <message>
            <source>Ready</source>
            <translation>Gotowy do pomiaru</translation>
        </message>
        <message>
            <source>Real kernels, GPU against CPU</source>
            <translation>Prawdziwe kernele, GPU kontra CPU</translation>
        </message>
        <message>
            <source>Reason</source>
            <translation>Powód</translation>
        </message>
        <message>
            <source>Recorded on an %1, %2</source>
            <translation>Zmierzono na %1, %2</translation>
        </message>
        <message>
            <source>Redo</source>
            <translation>Ponów</translation>
        </message>
        <message>
            <source>Redone. %1</source>
            <translation>Ponowiono. %1</translation>
        </message>
        <message>
            <source>Refresh</source>
            <translation>Odśwież</translation>
        </message>
        <message>
            <source>Refuse if the booking has changed since this revision</source>
            <translation>Odmów, jeśli rezerwacja zmieniła się od tej wersji</translation>
        </message>
        <message>
            <source>Refused (%1): %2</source>
            <translation>Odmowa (%1): %2</translation>
        </message>
        <message>
            <source>Refused: %1</source>
            <translation>Odmowa: %1</translation>
        </message>
        <message>
            <source>Registers of a block</source>
            <translation>Rejestry bloku</translation>
        </message>
        <message>
            <source>Registers of a multiprocessor</source>
            <translation>Rejestry multiprocesora</translation>
        </message>
        <message>
            <source>Release</source>
            <translation>Zwolnij</translation>
        </message>
        <message>
            <source>Release it instead.</source>
            <translation>Zamiast tego ją zwolnij.</translation>
        </message>
        <message>
            <source>Release it to end it now.</source>
            <translation>Zwolnij ją, aby zakończyć ją teraz.</translation>
        </message>
        <message>
            <source>Release it, and make a new one.</source>
            <translation>Zwolnij ją i utwórz nową.</translation>
        </message>
        <message>
            <source>Release now…</source>
            <translation>Zwolnij teraz…</translation>
        </message>
        <message>
            <source>Release the nodes of %1?</source>
            <translation>Zwolnić węzły rezerwacji %1?</translation>
        </message>
        <message>
            <source>Release this booking now?</source>
            <translation>Zwolnić teraz tę rezerwację?</translation>
        </message>
        <message>
            <source>Released the booking of %1 again, as nothing ran there.</source>
            <translation>Zwolniono rezerwację na %1, bo niczego tam nie uruchomiono.</translation>
        </message>
        <message>
            <source>Released:</source>
            <translation>Zwolniono:</translation>
        </message>
        <message>
            <source>Released: %1</source>
            <translation>Zwolniono: %1</translation>
        </message>
        <message>
            <source>Released: %1.</source>
            <translation>Zwolniono: %1.</translation>
        </message>
        <message>
            <source>Reloaded %1.</source>
            <translation>Wczytano ponownie %1.</translation>
        </message>
        <message>
            <source>Remarks</source>
            <translation>Uwagi</translation>
        </message>
        <message>
            <source>Remind me before a start and an end</source>
            <translation>Przypominaj przed początkiem i końcem</translation>
        </message>
        <message>
            <source>Reminders are held up. %1</source>
            <translation>Przypomnienia są wstrzymane. %1</translation>
        </message>
        <message>
            <source>Remove your remembered passwords from the keyring</source>
            <translation>Usuń zapamiętane hasła z pęku kluczy</translation>
        </message>
        <message>
            <source>Repeat weekly</source>
            <translation>Powtarzaj co tydzień</translation>
        </message>
        <message>
            <source>Repeats an earlier row</source>
            <translation>Powtarza wcześniejszy wiersz</translation>
        </message>
        <message>
            <source>Replace</source>
            <translation>Zastąp</translation>
        </message>
        <message numerus="yes">
            <source>Replace %n file(s)?</source>
            <translation>
                <numerusform>Zastąpić %n plik?</numerusform>
                <numerusform>Zastąpić %n pliki?</numerusform>
                <numerusform>Zastąpić %n plików?</numerusform>
            </translation>
        </message>
        <message>
            <source>Replace each number of an array by the sum up to it</source>
            <translation>Zastąpienie każdej liczby w tablicy sumą prefiksową</translation>
        </message>
        <message>
            <source>Replace the curly quotes with straight ones (").</source>
            <translation>Zamień cudzysłowy drukarskie na proste (").</translation>
        </message>
        <message>
            <source>Reservation %1</source>
            <translation>Rezerwacja %1</translation>
        </message>
        <message>
            <source>Reserve</source>
            <translation>Zarezerwuj</translation>
        </message>
        <message>
            <source>Reserve nodes</source>
            <translation>Rezerwacja węzłów</translation>
        </message>
        <message>
            <source>Reserve nodes of %1 under Jobs, or with "gpudesk job reserve".</source>
            <translation>Zarezerwuj węzły klastra %1 na ekranie Zadania albo poleceniem "gpudesk job reserve".</translation>
        </message>
        <message>
            <source>Resolution in dpi</source>
            <translation>Rozdzielczość w dpi</translation>
        </message>
        <message>
            <source>Restored %1 as of %2.</source>
            <translation>Przywrócono %1 według stanu na %2.</translation>
        </message>
        <message>
            <source>Restored: %1</source>
            <translation>Przywrócono: %1</translation>
        </message>
        <message>
            <source>Result back</source>
            <translation>Pobranie wyniku</translation>
        </message>
        <message>
            <source>Results</source>
            <translation>Wyniki</translation>
        </message>
        <message>
            <source>Return only once it has started</source>
            <translation>Zaczekaj, aż zadanie wystartuje</translation>
        </message>
        <message>
            <source>Review its key…</source>
            <translation>Sprawdź jego klucz…</translation>
        </message>
        <message>
            <source>Review keys…</source>
            <translation>Przejrzyj klucze…</translation>
        </message>
        <message>
            <source>Review key…</source>
            <translation>Sprawdź klucz…</translation>
        </message>
        <message>
            <source>Review the hosts and commands in your server's lab file</source>
            <translation>Przejrzyj hosty i polecenia w pliku laboratorium z serwera</translation>
        </message>
        <message>
            <source>Review…</source>
            <translation>Przejrzyj…</translation>
        </message>
        <message>
            <source>RevokedHostKeys cannot be checked. %1</source>
            <translation>Nie można sprawdzić RevokedHostKeys. %1</translation>
        </message>
        <message>
            <source>RevokedHostKeys names a binary revocation list (%1), which gpudesk cannot read. It can read a list of public keys.</source>
            <translation>RevokedHostKeys wskazuje binarną listę unieważnień (%1), której gpudesk nie odczyta. Potrafi odczytać listę kluczy publicznych.</translation>
        </message>
        <message>
            <source>Right answer</source>
            <translation>Poprawny wynik</translation>
        </message>
        <message>
            <source>Roofline</source>
            <translation>Roofline</translation>
        </message>
        <message>
            <source>Room check</source>
            <translation>Kontrola sali</translation>
        </message>
        <message>
            <source>Route: %1</source>
            <translation>Trasa: %1</translation>
        </message>
        <message>
            <source>Row %1, column %2</source>
            <translation>Wiersz %1, kolumna %2</translation>
        </message>
        <message>
            <source>Run</source>
            <translation>Uruchom</translation>
        </message>
        <message>
            <source>Run</source>
            <comment>a stored one</comment>
            <translation>Pomiar</translation>
        </message>
        <message>
            <source>Run %1 did not use a device "%2" of %3. It used: %4.</source>
            <translation>Pomiar %1 nie używał urządzenia „%2” hosta %3. Używał: %4.</translation>
        </message>
        <message>
            <source>Run %1 goes on in the cluster.
To wait for it: gpudesk results collect %1
To stop it: gpudesk results collect %1 --withdraw</source>
            <translation>Pomiar %1 trwa dalej w klastrze.
Aby na niego zaczekać: gpudesk results collect %1
Aby go zatrzymać: gpudesk results collect %1 --withdraw</translation>
        </message>
        <message>
            <source>Run %1 has no host "%2". It has: %3.</source>
            <translation>Pomiar %1 nie obejmuje hosta „%2”. Obejmuje: %3.</translation>
        </message>
        <message>
            <source>Run %1 has no name now.</source>
            <translation>Pomiar %1 nie ma już nazwy.</translation>
        </message>
        <message>
            <source>Run %1 has several hosts. This is %2; --host chooses others.</source>
            <translation>Pomiar %1 obejmuje kilka hostów. Pokazano %2; inne wybiera się opcją --host.</translation>
        </message>
        <message>
            <source>Run %1 is now called "%2".</source>
            <translation>Pomiar %1 nazywa się teraz „%2”.</translation>
        </message>
        <message>
            <source>Run %1 on %2</source>
            <translation>Pomiar %1 na %2</translation>
        </message>
        <message>
            <source>Run %1 on %2: %3</source>
            <translation>Pomiar %1 na %2: %3</translation>
        </message>
        <message>
            <source>Run %1, started %2</source>
            <translation>Pomiar %1, początek: %2</translation>
        </message>
        <message>
            <source>Run %1, started %2, with gpudesk-runner %3. The peaks are measured, not the makers'.</source>
            <translation>Pomiar %1, początek: %2, gpudesk-runner %3. Wartości szczytowe są zmierzone, a nie podane przez producentów.</translation>
        </message>
        <message>
            <source>Run %1: %2</source>
            <translation>Pomiar %1: %2</translation>
        </message>
        <message>
            <source>Run &amp;again</source>
            <translation>Powtó&amp;rz</translation>
        </message>
        <message>
            <source>Run &amp;again…</source>
            <translation>&amp;Powtórz…</translation>
        </message>
        <message>
            <source>Run &amp;in</source>
            <translation>&amp;Uruchom</translation>
        </message>
        <message>
            <source>Run a benchmark</source>
            <translation>Uruchom benchmark</translation>
        </message>
        <message>
            <source>Run a benchmark on one first.</source>
            <translation>Najpierw uruchom benchmark na którymś z nich.</translation>
        </message>
        <message>
            <source>Run a run again, with the same options</source>
            <translation>Powtórz pomiar z tymi samymi opcjami</translation>
        </message>
        <message>
            <source>Run commands on hosts and clusters</source>
            <translation>Uruchamiaj polecenia na hostach i klastrach</translation>
        </message>
        <message>
            <source>Run kernels, GPU against CPU</source>
            <translation>Uruchom kernele i porównaj GPU z CPU</translation>
        </message>
        <message>
            <source>Run now, with no GPU</source>
            <translation>Uruchom od razu, bez GPU</translation>
        </message>
        <message>
            <source>Run nvidia-smi there. A reboot mends most faults of the driver.</source>
            <translation>Uruchom tam nvidia-smi. Większość błędów sterownika usuwa restart.</translation>
        </message>
        <message>
            <source>Run nvidia-smi there. If it is only slow, raise "timeout" in the lab file.</source>
            <translation>Uruchom tam nvidia-smi. Jeśli jest tylko powolne, zwiększ "timeout" w pliku laboratorium.</translation>
        </message>
        <message>
            <source>Run of B</source>
            <translation>Pomiar B</translation>
        </message>
        <message>
            <source>Run the same workloads on %1?</source>
            <translation>Uruchomić te same testy na %1?</translation>
        </message>
        <message>
            <source>Run time</source>
            <translation>Czas działania</translation>
        </message>
        <message>
            <source>Runner</source>
            <translation>Runner</translation>
        </message>
        <message>
            <source>Running</source>
            <translation>Działa</translation>
        </message>
        <message>
            <source>Runs</source>
            <translation>Pomiary</translation>
        </message>
        <message>
            <source>Runs (*.json);;All files (*)</source>
            <translation>Pomiary (*.json);;Wszystkie pliki (*)</translation>
        </message>
        <message>
            <source>Runs before the command</source>
            <translation>Wykonywane przed poleceniem</translation>
        </message>
        <message>
            <source>Runs kernels side by side</source>
            <translation>Wykonuje kernele równolegle</translation>
        </message>
        <message>
            <source>Runs shown: %1 of %2</source>
            <translation>Pokazane pomiary: %1 z %2</translation>
        </message>
        <message>
            <source>SESSION|STATE</source>
            <translation>SESJA|STAN</translation>
        </message>
        <message>
            <source>SFTP did not start on %1: %2.</source>
            <translation>SFTP nie uruchomiło się na %1: %2.</translation>
        </message>
        <message>
            <source>SIGKILL in place of SIGTERM</source>
            <translation>SIGKILL zamiast SIGTERM</translation>
        </message>
        <message>
            <source>SKIPPED</source>
            <translation>POMINIĘTO</translation>
        </message>
        <message>
            <source>SQLite cannot read it: %1.</source>
            <translation>SQLite nie może go odczytać: %1.</translation>
        </message>
        <message>
            <source>STATE</source>
            <translation>STAN</translation>
        </message>
        <message>
            <source>STEP|RESULT|DETAIL</source>
            <translation>KROK|WYNIK|SZCZEGÓŁY</translation>
        </message>
        <message>
            <source>SUBCOMMAND</source>
            <translation>POLECENIE</translation>
        </message>
        <message>
            <source>SUBMITTED</source>
            <translation>ZLECONO</translation>
        </message>
        <message>
            <source>SVG, vectors for the web</source>
            <translation>SVG, wektorowy do WWW</translation>
        </message>
        <message>
            <source>Save</source>
            <translation>Zapisz</translation>
        </message>
        <message>
            <source>Save and connect</source>
            <translation>Zapisz i połącz</translation>
        </message>
        <message>
            <source>Save as…</source>
            <translation>Zapisz jako…</translation>
        </message>
        <message>
            <source>Save each screen as a PNG, and quit</source>
            <translation>Zapisz każdy ekran jako PNG i zakończ</translation>
        </message>
        <message>
            <source>Save or copy this chart</source>
            <translation>Zapisz lub skopiuj ten wykres</translation>
        </message>
        <message>
            <source>Save the kernel</source>
            <translation>Zapisz kernel</translation>
        </message>
        <message>
            <source>Say for how long to hold the nodes.</source>
            <translation>Podaj, na jak długo zarezerwować węzły.</translation>
        </message>
        <message>
            <source>Say how long, with --for or --until.</source>
            <translation>Podaj czas opcją --for lub --until.</translation>
        </message>
        <message>
            <source>Say how much longer you need.</source>
            <translation>Podaj, ile jeszcze czasu potrzebujesz.</translation>
        </message>
        <message>
            <source>Say what to change: --host, --gpus, --from, --for, --until, --title, --co-holders or --students.</source>
            <translation>Podaj, co zmienić: --host, --gpus, --from, --for, --until, --title, --co-holders lub --students.</translation>
        </message>
        <message>
            <source>Say when the ban ends, with --until or --for.</source>
            <translation>Podaj koniec blokady opcją --until lub --for.</translation>
        </message>
        <message>
            <source>Say where with --host; this computer is local.</source>
            <translation>Wskaż miejsce opcją --host; ten komputer to local.</translation>
        </message>
        <message>
            <source>Scaling</source>
            <translation>Skalowanie</translation>
        </message>
        <message>
            <source>Scaling over devices</source>
            <translation>Skalowanie na wiele urządzeń</translation>
        </message>
        <message>
            <source>Scheduled by %1</source>
            <translation>Przydziela %1</translation>
        </message>
        <message>
            <source>Scratch.</source>
            <translation>Katalog scratch.</translation>
        </message>
        <message>
            <source>Script</source>
            <translation>Skrypt</translation>
        </message>
        <message>
            <source>Search names, hosts, devices, workloads and ids</source>
            <translation>Szukaj nazw, hostów, urządzeń, testów i ID</translation>
        </message>
        <message>
            <source>Search the hosts</source>
            <translation>Szukaj hostów</translation>
        </message>
        <message>
            <source>Search the runs</source>
            <translation>Szukaj pomiarów</translation>
        </message>
        <message>
            <source>Second-level cache</source>
            <translation>Pamięć podręczna L2</translation>
        </message>
        <message>
            <source>See that it is on and runs sshd, and check its "name" or "ssh" in the lab file.</source>
            <translation>Upewnij się, że jest włączony i działa na nim sshd, oraz sprawdź jego "name" lub "ssh" w pliku laboratorium.</translation>
        </message>
        <message>
            <source>See, book and benchmark a lab's GPUs.</source>
            <translation>Podgląd, rezerwacje i benchmarki GPU w laboratorium.</translation>
        </message>
        <message>
            <source>See, book and benchmark a lab's GPUs. With no command, gpudesk opens its window.</source>
            <translation>Podgląd, rezerwacje i benchmarki GPU w laboratorium. Bez polecenia gpudesk otwiera okno.</translation>
        </message>
        <message>
            <source>Select a cell to see its cause.</source>
            <translation>Zaznacz komórkę, aby zobaczyć przyczynę.</translation>
        </message>
        <message>
            <source>Select a process of your own to end it.</source>
            <translation>Zaznacz własny proces, aby go zakończyć.</translation>
        </message>
        <message>
            <source>Send no e-mail</source>
            <translation>Nie wysyłaj e-maila</translation>
        </message>
        <message>
            <source>Send this job script instead</source>
            <translation>Wyślij zamiast niego ten skrypt</translation>
        </message>
        <message>
            <source>Sending it to %1…</source>
            <translation>Wysyłanie na %1…</translation>
        </message>
        <message>
            <source>Series with no end are taken for a year ahead, up to %1.</source>
            <translation>Cykle bez końca są przyjmowane na rok naprzód, do %1.</translation>
        </message>
        <message>
            <source>Server</source>
            <translation>Serwer</translation>
        </message>
        <message>
            <source>Session</source>
            <translation>Sesja</translation>
        </message>
        <message>
            <source>Sessions and files were not checked. %1</source>
            <translation>Nie sprawdzono sesji ani plików. %1</translation>
        </message>
        <message>
            <source>Set up the lab</source>
            <translation>Konfiguracja</translation>
        </message>
        <message>
            <source>Set up the lab…</source>
            <translation>Skonfiguruj laboratorium…</translation>
        </message>
        <message>
            <source>Set up your lab</source>
            <translation>Konfiguracja laboratorium</translation>
        </message>
        <message>
            <source>Several bookings of yours are running. Name one by its ID, or with --host.</source>
            <translation>Trwa kilka twoich rezerwacji. Wskaż jedną przez ID albo opcją --host.</translation>
        </message>
        <message>
            <source>Share of the highest rate in the same unit</source>
            <translation>Część najwyższej wydajności w tej samej jednostce</translation>
        </message>
        <message>
            <source>Share of the program's time that the kernel covers</source>
            <translation>Część czasu programu, która przypada na kernel</translation>
        </message>
        <message>
            <source>Share of the time with transfers</source>
            <translation>Udział w czasie z transferami</translation>
        </message>
        <message>
            <source>Share used</source>
            <translation>Wykorzystanie</translation>
        </message>
        <message>
            <source>Share used</source>
            <comment>a narrow column</comment>
            <translation>Udział</translation>
        </message>
        <message>
            <source>Shared memory of a block</source>
            <translation>Pamięć współdzielona bloku</translation>
        </message>
        <message>
            <source>Shared memory of a block, on request</source>
            <translation>Pamięć współdzielona bloku, na żądanie</translation>
        </message>
        <message>
            <source>Shared memory of a multiprocessor</source>
            <translation>Pamięć współdzielona multiprocesora</translation>
        </message>
        <message>
            <source>Shared with you</source>
            <translation>Współdzielona z tobą</translation>
        </message>
        <message>
            <source>Shares the host's memory</source>
            <translation>Dzieli pamięć z hostem</translation>
        </message>
        <message>
            <source>Shell</source>
            <translation>Powłoka</translation>
        </message>
        <message>
            <source>Shift and the wheel</source>
            <translation>Shift i kółko</translation>
        </message>
        <message>
            <source>Show &amp;host</source>
            <translation>Pokaż &amp;host</translation>
        </message>
        <message>
            <source>Show &amp;older changes</source>
            <translation>Pokaż &amp;starsze zmiany</translation>
        </message>
        <message>
            <source>Show all</source>
            <translation>Całość</translation>
        </message>
        <message>
            <source>Show and export only this, such as sort or "matmul fp64"</source>
            <translation>Pokaż i eksportuj tylko ten test, np. sort lub "matmul fp64"</translation>
        </message>
        <message>
            <source>Show boo&amp;king</source>
            <translation>Pokaż &amp;rezerwację</translation>
        </message>
        <message>
            <source>Show booked against used GPU-hours</source>
            <translation>Pokaż GPU-godziny zarezerwowane i wykorzystane</translation>
        </message>
        <message>
            <source>Show or change your server, hosts, login name and gateway</source>
            <translation>Pokaż lub zmień swój serwer, hosty, login i bramę</translation>
        </message>
        <message>
            <source>Show the hosts' GPUs and who uses them</source>
            <translation>Pokaż GPU hostów i to, kto ich używa</translation>
        </message>
        <message>
            <source>Show the results</source>
            <translation>Pokaż wyniki</translation>
        </message>
        <message>
            <source>Show what the server's watch has seen</source>
            <translation>Pokaż, co zauważył nadzór serwera</translation>
        </message>
        <message>
            <source>Show what would be written, and write nothing</source>
            <translation>Pokaż, co zostałoby zapisane, i niczego nie zapisuj</translation>
        </message>
        <message>
            <source>Show what would happen, and change nothing</source>
            <translation>Pokaż, co by się stało, i niczego nie zmieniaj</translation>
        </message>
        <message>
            <source>Show who changed which booking, newest first</source>
            <translation>Pokaż, kto zmienił którą rezerwację, od najnowszych</translation>
        </message>
        <message>
            <source>Show who is banned</source>
            <translation>Pokaż, kto ma blokadę</translation>
        </message>
        <message>
            <source>Show, export, list, repeat or delete runs</source>
            <translation>Pokazuj, eksportuj, wypisuj, powtarzaj i usuwaj pomiary</translation>
        </message>
        <message>
            <source>Sign up</source>
            <translation>Załóż konto</translation>
        </message>
        <message>
            <source>Sign up at TensorHive</source>
            <translation>Nowe konto w TensorHive</translation>
        </message>
        <message>
            <source>Sign up…</source>
            <translation>Załóż konto…</translation>
        </message>
        <message>
            <source>Simulated: the driver and its library differ.</source>
            <translation>Symulacja: sterownik i jego biblioteka mają różne wersje.</translation>
        </message>
        <message>
            <source>Simulated: the host does not answer.</source>
            <translation>Symulacja: host nie odpowiada.</translation>
        </message>
        <message>
            <source>Since</source>
            <translation>Od</translation>
        </message>
        <message>
            <source>Size</source>
            <translation>Rozmiar</translation>
        </message>
        <message>
            <source>Size %1 is too large for %2, which takes 1 to %3 (%4).</source>
            <translation>Rozmiar %1 jest za duży dla testu %2, który przyjmuje od 1 do %3 (%4).</translation>
        </message>
        <message>
            <source>Size %1 is too small to share among %2 devices.</source>
            <translation>Rozmiar %1 jest za mały, by podzielić go między urządzenia (%2).</translation>
        </message>
        <message>
            <source>Size in pixels</source>
            <translation>Rozmiar w pikselach</translation>
        </message>
        <message>
            <source>Size n (log scale)</source>
            <translation>Rozmiar n (skala log.)</translation>
        </message>
        <message>
            <source>Size: %1</source>
            <translation>Rozmiar: %1</translation>
        </message>
        <message>
            <source>Size: %1, or rows x columns</source>
            <translation>Rozmiar: %1 albo wiersze x kolumny</translation>
        </message>
        <message>
            <source>Sizes</source>
            <translation>Rozmiary</translation>
        </message>
        <message>
            <source>Skip this step</source>
            <translation>Pomiń ten krok</translation>
        </message>
        <message>
            <source>Skipped. %1</source>
            <translation>Pominięto. %1</translation>
        </message>
        <message>
            <source>Skipped: %1. %2</source>
            <translation>Pominięto: %1. %2</translation>
        </message>
        <message>
            <source>Slots</source>
            <translation>Terminy</translation>
        </message>
        <message>
            <source>Slow: %1 %</source>
            <translation>Za wolno: %1 %</translation>
        </message>
        <message>
            <source>Slowed down</source>
            <translation>Spowolnienie</translation>
        </message>
        <message>
            <source>Slurm has ended it as %1.</source>
            <translation>Slurm zakończył je ze stanem %1.</translation>
        </message>
        <message>
            <source>Slurm no longer knows it.</source>
            <translation>Slurm już go nie zna.</translation>
        </message>
        <message>
            <source>Slurm's answer to the job was cut off. Find it with squeue, and use srun.</source>
            <translation>Odpowiedź Slurma na zlecenie została ucięta. Znajdź zadanie przez squeue i użyj srun.</translation>
        </message>
        <message>
            <source>Slurm's jobs name over %L1 nodes in all, the most that gpudesk follows.</source>
            <translation>Zadania Slurma wymieniają łącznie ponad %L1 węzłów, a więcej gpudesk nie śledzi.</translation>
        </message>
        <message>
            <source>Slurm's reason: %1.</source>
            <translation>Powód według Slurma: %1.</translation>
        </message>
        <message>
            <source>Small sizes and few samples</source>
            <translation>Małe rozmiary i mało próbek</translation>
        </message>
        <message>
            <source>So many dates, a week apart, at the same local time</source>
            <translation>Tyle terminów, co tydzień, o tej samej godzinie lokalnej</translation>
        </message>
        <message>
            <source>So many weeks apart</source>
            <translation>Co tyle tygodni</translation>
        </message>
        <message>
            <source>Software</source>
            <translation>Oprogramowanie</translation>
        </message>
        <message>
            <source>Software and storage were checked %1 ago.</source>
            <translation>Oprogramowanie i dyski sprawdzono %1 temu.</translation>
        </message>
        <message>
            <source>Some bookings stay in the file alone. Clear their way, and adopt it again.</source>
            <translation>Część rezerwacji została tylko w pliku. Usuń przeszkody i przejmij go ponownie.</translation>
        </message>
        <message>
            <source>Somebody changed the booking meanwhile.</source>
            <translation>Ktoś w międzyczasie zmienił tę rezerwację.</translation>
        </message>
        <message>
            <source>Somebody else's GPU</source>
            <translation>Cudze GPU</translation>
        </message>
        <message>
            <source>Somebody has deleted the booking meanwhile.</source>
            <translation>Ktoś w międzyczasie usunął tę rezerwację.</translation>
        </message>
        <message>
            <source>Somebody has run `gpudesk-server check`. As you are reading this, the server can send e-mail.</source>
            <translation>Ktoś uruchomił `gpudesk-server check`. Skoro to czytasz, serwer potrafi wysyłać e-maile.</translation>
        </message>
        <message>
            <source>Somebody is still using a booked GPU.</source>
            <translation>Ktoś wciąż używa zarezerwowanego GPU.</translation>
        </message>
        <message>
            <source>Speed of A over that of B, kernel only</source>
            <translation>Szybkość A względem B, sam kernel</translation>
        </message>
        <message>
            <source>Speedup</source>
            <translation>Przyspieszenie</translation>
        </message>
        <message>
            <source>Speedup of the whole program</source>
            <translation>Przyspieszenie całego programu</translation>
        </message>
        <message>
            <source>Speedup over the CPU</source>
            <translation>Przyspieszenie względem CPU</translation>
        </message>
        <message>
            <source>Speedups are over the fastest verified CPU version on the same host. The spread is the interquartile range of the samples as a share of their median.</source>
            <translation>Przyspieszenia są liczone względem najszybszej zweryfikowanej wersji na CPU tego samego hosta. Rozrzut to rozstęp międzykwartylowy próbek w stosunku do ich mediany.</translation>
        </message>
        <message>
            <source>Splits over several GPUs</source>
            <translation>Dzieli się na kilka GPU</translation>
        </message>
        <message>
            <source>Spread</source>
            <translation>Rozrzut</translation>
        </message>
        <message>
            <source>Standard input holds no password.</source>
            <translation>Na standardowym wejściu nie ma hasła.</translation>
        </message>
        <message>
            <source>Start</source>
            <translation>Uruchom</translation>
        </message>
        <message>
            <source>Start a command on booked GPUs, or through a scheduler</source>
            <translation>Uruchom polecenie na zarezerwowanych GPU albo przez system kolejkowy</translation>
        </message>
        <message>
            <source>Start a new booking like this one</source>
            <translation>Zacznij nową rezerwację na wzór tej</translation>
        </message>
        <message>
            <source>Start each entry of "%1" with a line [%1.NAME].</source>
            <translation>Każdy wpis „%1” zacznij od wiersza [%1.NAZWA].</translation>
        </message>
        <message>
            <source>Start each entry of "%1" with a line [[%1]], in double brackets.</source>
            <translation>Każdy wpis „%1” zacznij od wiersza [[%1]], w podwójnych nawiasach.</translation>
        </message>
        <message>
            <source>Start of the run (%1)</source>
            <translation>Początek pomiaru (%1)</translation>
        </message>
        <message>
            <source>Start with New from a workload's naive version, or open a .cu or .cl file. Run compiles it on the host, checks its answer, and times it beside ours.</source>
            <translation>Wybierz „Utwórz”, aby zacząć od naiwnej wersji testu, albo otwórz plik .cu lub .cl. „Uruchom” kompiluje kernel na hoście, sprawdza wynik i mierzy go obok naszych wersji.</translation>
        </message>
        <message>
            <source>Start your own kernel from a naive version</source>
            <translation>Zacznij własny kernel od wersji naiwnej</translation>
        </message>
        <message>
            <source>Started</source>
            <translation>Początek</translation>
        </message>
        <message>
            <source>Starting</source>
            <translation>Uruchamianie</translation>
        </message>
        <message>
            <source>Starting the runner on %1</source>
            <translation>Uruchamianie runnera na %1</translation>
        </message>
        <message>
            <source>Starts</source>
            <translation>Początek</translation>
        </message>
        <message>
            <source>Starts with its booking, %1.</source>
            <translation>Wystartuje razem z rezerwacją: %1.</translation>
        </message>
        <message>
            <source>State</source>
            <translation>Stan</translation>
        </message>
        <message>
            <source>State unknown: somebody may be using it.</source>
            <translation>Stan nieznany: ktoś może go używać.</translation>
        </message>
        <message>
            <source>Stays on the GPU: kernel only</source>
            <translation>Zostają na GPU: sam kernel</translation>
        </message>
        <message>
            <source>Step %1 of %2</source>
            <translation>Krok %1 z %2</translation>
        </message>
        <message>
            <source>Still booked</source>
            <translation>Wciąż zarezerwowane</translation>
        </message>
        <message>
            <source>Still used by %1, whose booking ended %2, though it is booked for %3.</source>
            <translation>Wciąż używa go: %1, choć rezerwacja skończyła się (%2). Obecna rezerwacja: %3.</translation>
        </message>
        <message>
            <source>Still used by %1, whose booking ended %2.</source>
            <translation>Wciąż używa go: %1. Rezerwacja skończyła się: %2.</translation>
        </message>
        <message>
            <source>Stop</source>
            <translation>Zatrzymaj</translation>
        </message>
        <message>
            <source>Stop and change</source>
            <translation>Zatrzymaj i zmień</translation>
        </message>
        <message>
            <source>Stop and close</source>
            <translation>Przerwij i zamknij</translation>
        </message>
        <message>
            <source>Stop and connect</source>
            <translation>Zatrzymaj i połącz</translation>
        </message>
        <message>
            <source>Stop copying and close?</source>
            <translation>Przerwać kopiowanie i zamknąć?</translation>
        </message>
        <message>
            <source>Stop somebody from booking, and from benchmarks and jobs</source>
            <translation>Zablokuj komuś rezerwowanie, benchmarki i zadania</translation>
        </message>
        <message>
            <source>Stop the benchmark and change the language now?</source>
            <translation>Zatrzymać benchmark i zmienić język teraz?</translation>
        </message>
        <message>
            <source>Stop the benchmark and connect now?</source>
            <translation>Zatrzymać benchmark i połączyć się teraz?</translation>
        </message>
        <message>
            <source>Stop the benchmark and use the new lab file now?</source>
            <translation>Zatrzymać benchmark i użyć teraz nowego pliku laboratorium?</translation>
        </message>
        <message>
            <source>Stop the job "%1"?</source>
            <translation>Zatrzymać zadanie „%1”?</translation>
        </message>
        <message>
            <source>Stopped</source>
            <translation>Zatrzymano</translation>
        </message>
        <message>
            <source>Stopped.</source>
            <translation>Zatrzymano.</translation>
        </message>
        <message>
            <source>Stopping %1…</source>
            <translation>Zatrzymywanie %1…</translation>
        </message>
        <message>
            <source>Stopping at the next request. Another Ctrl-C may leave a part of the change behind.</source>
            <translation>Zatrzymywanie przy następnym żądaniu. Kolejne Ctrl-C może zostawić zmianę wykonaną częściowo.</translation>
        </message>
        <message>
            <source>Storage</source>
            <translation>Dyski</translation>
        </message>
        <message>
            <source>Store runs that were exported as JSON</source>
            <translation>Zapisz pomiary wyeksportowane jako JSON</translation>
        </message>
        <message>
            <source>Students: %1</source>
            <translation>Studenci: %1</translation>
        </message>
        <message>
            <source>Students: %1.</source>
            <translation>Studenci: %1.</translation>
        </message>
        <message>
            <source>Subcommands</source>
            <translation>Polecenia</translation>
        </message>
        <message>
            <source>Submitted</source>
            <translation>Zlecono</translation>
        </message>
        <message>
            <source>Submitted to %1 as job %2 (%3).</source>
            <translation>Zlecono na %1 jako zadanie %2 (%3).</translation>
        </message>
        <message>
            <source>Such as matmul, or matmul fp64; default: all</source>
            <translation>Np. matmul lub matmul fp64; domyślnie: wszystkie</translation>
        </message>
        <message>
            <source>Such as sort or "stream triad"; default: the most telling</source>
            <translation>Np. sort lub "stream triad"; domyślnie: najbardziej miarodajny</translation>
        </message>
        <message>
            <source>Sum by person, host, month or all. Default: person</source>
            <translation>Sumuj według person, host, month lub all. Domyślnie: person</translation>
        </message>
        <message>
            <source>Supports CUDA up to %1.</source>
            <translation>Obsługuje CUDA do wersji %1.</translation>
        </message>
        <message>
            <source>Surface alignment</source>
            <translation>Wyrównanie powierzchni</translation>
        </message>
        <message>
            <source>Swap the rows and columns of a matrix</source>
            <translation>Zamiana wierszy i kolumn macierzy</translation>
        </message>
        <message>
            <source>Sweep: a ladder of sizes</source>
            <translation>Seria rosnących rozmiarów</translation>
        </message>
        <message>
            <source>System</source>
            <translation>System</translation>
        </message>
        <message>
            <source>THREADS_X times THREADS_Y is %1, but a block has at most %2 threads.</source>
            <translation>THREADS_X razy THREADS_Y to %1, a liczba wątków w bloku nie może przekraczać %2.</translation>
        </message>
        <message>
            <source>Ta&amp;ble</source>
            <translation>Ta&amp;bela</translation>
        </message>
        <message>
            <source>Ta&amp;ke that</source>
            <translation>Przyj&amp;mij</translation>
        </message>
        <message>
            <source>Table</source>
            <translation>Tabela</translation>
        </message>
        <message>
            <source>Take a job that is over off the list</source>
            <translation>Usuń zakończone zadanie z listy</translation>
        </message>
        <message>
            <source>Take every number through 4,096 multiply-adds</source>
            <translation>4096 mnożeń z dodawaniem na każdej liczbie</translation>
        </message>
        <message>
            <source>Take in bookings from a file, or a lab from TensorHive</source>
            <translation>Wczytaj rezerwacje z pliku albo laboratorium z TensorHive</translation>
        </message>
        <message>
            <source>Take it off the list. Its files stay on the host.</source>
            <translation>Usuń je z listy. Jego pliki zostaną na hoście.</translation>
        </message>
        <message>
            <source>Take the nearest allowed choice</source>
            <translation>Przyjmij najbliższą dozwoloną możliwość</translation>
        </message>
        <message>
            <source>Takes 2.4 GB on the card, and minutes of a small CPU. A size of your own replaces 10,000.</source>
            <translation>Zajmuje 2,4 GB na karcie, a na słabym CPU trwa kilka minut. Własny rozmiar zastępuje 10 000.</translation>
        </message>
        <message>
            <source>Takes your own kernel</source>
            <translation>Przyjmuje własny kernel</translation>
        </message>
        <message>
            <source>Tallest 2D image</source>
            <translation>Najwyższy obraz 2D</translation>
        </message>
        <message>
            <source>Temperature</source>
            <translation>Temperatura</translation>
        </message>
        <message>
            <source>TensorHive also has hosts that the lab file lacks: %1.</source>
            <translation>TensorHive ma też hosty, których brak w pliku laboratorium: %1.</translation>
        </message>
        <message>
            <source>TensorHive answered with status %1.</source>
            <translation>TensorHive odpowiedział kodem %1.</translation>
        </message>
        <message>
            <source>TensorHive at %1</source>
            <translation>TensorHive pod adresem %1</translation>
        </message>
        <message>
            <source>TensorHive at %1 is down or restarting: the proxy before it answers with status %2. Try again in a minute.</source>
            <translation>TensorHive pod adresem %1 nie działa lub uruchamia się ponownie: stojące przed nim proxy odpowiada kodem %2. Spróbuj za minutę.</translation>
        </message>
        <message>
            <source>TensorHive checks who you are by logging in under your name on the first of its hosts. So add this line to ~/.ssh/authorized_keys there first; where the lab's hosts share their homes, any host will do. The line gives the server a full shell as you. gpudesk does not need it afterwards, so remove it again unless you run jobs from TensorHive's own pages.</source>
            <translation>TensorHive sprawdza twoją tożsamość, logując się na twoje konto na pierwszym ze swoich hostów. Najpierw dodaj więc tam ten wiersz do ~/.ssh/authorized_keys; jeśli hosty mają wspólne katalogi domowe, wystarczy dowolny. Wiersz daje serwerowi pełną powłokę na twoim koncie. gpudesk później go nie potrzebuje, więc usuń go, chyba że uruchamiasz zadania ze stron samego TensorHive.</translation>
        </message>
        <message>
            <source>TensorHive could not log in as %1 with its key. Check that this is your login on the lab's hosts, and that its line is in ~/.ssh/authorized_keys there.</source>
            <translation>TensorHive nie mógł zalogować się swoim kluczem jako %1. Sprawdź, czy to twój login na hostach laboratorium i czy wiersz z kluczem jest tam w ~/.ssh/authorized_keys.</translation>
        </message>
        <message>
            <source>TensorHive does not take that password for %1.</source>
            <translation>TensorHive nie przyjmuje tego hasła dla konta %1.</translation>
        </message>
        <message>
            <source>TensorHive does not take these details: %1</source>
            <translation>TensorHive nie przyjmuje tych danych: %1</translation>
        </message>
        <message>
            <source>TensorHive has a user %1 already. Log in instead.</source>
            <translation>W TensorHive jest już użytkownik %1. Zamiast tego się zaloguj.</translation>
        </message>
        <message>
            <source>TensorHive has made the account %1.</source>
            <translation>W TensorHive założono konto %1.</translation>
        </message>
        <message>
            <source>TensorHive has no user "%1".</source>
            <translation>W TensorHive nie ma użytkownika „%1”.</translation>
        </message>
        <message>
            <source>TensorHive has no user "%1". Check the name, or sign up.</source>
            <translation>W TensorHive nie ma użytkownika „%1”. Sprawdź nazwę albo załóż konto.</translation>
        </message>
        <message>
            <source>TensorHive needs a password of at least %1 characters.</source>
            <translation>TensorHive wymaga hasła o długości co najmniej %1 znaków.</translation>
        </message>
        <message>
            <source>TensorHive needs a request for each GPU of each booking. At most %L1 are sent at a time, and this would take %L2.</source>
            <translation>TensorHive wymaga osobnego żądania dla każdego GPU każdej rezerwacji. Naraz wysyła się ich najwyżej %L1, a tu potrzeba %L2.</translation>
        </message>
        <message>
            <source>TensorHive password of %1:</source>
            <translation>Hasło TensorHive dla %1:</translation>
        </message>
        <message>
            <source>TensorHive permits you no GPU yet. Ask its administrator for a permission.</source>
            <translation>TensorHive nie daje ci jeszcze dostępu do żadnego GPU. Poproś jego administratora o uprawnienia.</translation>
        </message>
        <message>
            <source>TensorHive refuses: %1</source>
            <translation>TensorHive odmawia: %1</translation>
        </message>
        <message>
            <source>TensorHive takes names of 3 to 15 letters, digits, _ . and -.</source>
            <translation>TensorHive przyjmuje nazwy złożone z 3 do 15 liter, cyfr i znaków _ . oraz -.</translation>
        </message>
        <message>
            <source>TensorHive's answer is over %1 MiB.</source>
            <translation>Odpowiedź TensorHive przekracza %1 MiB.</translation>
        </message>
        <message>
            <source>TensorHive's hosts are added once you save the setup.</source>
            <translation>Hosty z TensorHive zostaną dodane po zapisaniu konfiguracji.</translation>
        </message>
        <message>
            <source>TensorHive's key</source>
            <translation>Klucz TensorHive</translation>
        </message>
        <message>
            <source>TensorHive's web app is encrypted, but names %1 as its API, which is not. Nothing was sent there. Put the API's own address in the lab file.</source>
            <translation>Aplikacja WWW TensorHive jest szyfrowana, ale jako swoje API wskazuje nieszyfrowany adres %1. Niczego tam nie wysłano. Wpisz w pliku laboratorium adres samego API.</translation>
        </message>
        <message>
            <source>Terminal</source>
            <translation>Terminal</translation>
        </message>
        <message>
            <source>Terminal sessions</source>
            <translation>Sesje terminala</translation>
        </message>
        <message>
            <source>Test message from gpudesk-server</source>
            <translation>Wiadomość testowa z gpudesk-server</translation>
        </message>
        <message>
            <source>Texture alignment</source>
            <translation>Wyrównanie tekstur</translation>
        </message>
        <message>
            <source>That change stays as it is.</source>
            <translation>Ta zmiana pozostaje w mocy.</translation>
        </message>
        <message>
            <source>That is over %L1 rows of usage. Ask for fewer months.</source>
            <translation>To ponad %L1 wierszy statystyk. Wybierz mniej miesięcy.</translation>
        </message>
        <message>
            <source>That is the lab's rule, which %1 does not enforce.</source>
            <translation>To zasada laboratorium, której %1 nie egzekwuje.</translation>
        </message>
        <message>
            <source>That is your own login.</source>
            <translation>To twój własny login.</translation>
        </message>
        <message>
            <source>That key has been used for another request.</source>
            <translation>Tego klucza użyto już w innym żądaniu.</translation>
        </message>
        <message>
            <source>That passphrase does not open it.</source>
            <translation>To hasło go nie odblokowuje.</translation>
        </message>
        <message>
            <source>That run has no results. %1</source>
            <translation>Ten pomiar nie ma wyników. %1</translation>
        </message>
        <message>
            <source>That would be %L1 bookings, and at most %L2 can be made at a time. Choose fewer hosts or dates.</source>
            <translation>Liczba rezerwacji wyniosłaby %L1, a naraz można utworzyć najwyżej %L2. Wybierz mniej hostów lub terminów.</translation>
        </message>
        <message>
            <source>The %1 role</source>
            <translation>Rola %1</translation>
        </message>
        <message>
            <source>The %1 version is too slow above size %2 on a GPU.</source>
            <translation>Wersja %1 jest na GPU za wolna powyżej rozmiaru %2.</translation>
        </message>
        <message>
            <source>The %1 version is too slow above size %2 on a processor.</source>
            <translation>Wersja %1 jest na procesorze za wolna powyżej rozmiaru %2.</translation>
        </message>
        <message>
            <source>The CPU versions have only the processors that the cluster gives a job by default. Set the number of threads to ask for more.</source>
            <translation>Wersje na CPU mają tylko te procesory, które klaster domyślnie daje zadaniu. Ustaw liczbę wątków, aby poprosić o więcej.</translation>
        </message>
        <message>
            <source>The CPU versions take every core of %1, where GPUs are booked by %2.</source>
            <translation>Wersje na CPU zajmują wszystkie rdzenie hosta %1, na którym są rezerwacje GPU: %2.</translation>
        </message>
        <message>
            <source>The CUDA Toolkit to use, on the host</source>
            <translation>CUDA Toolkit na hoście, którego należy użyć</translation>
        </message>
        <message>
            <source>The CUDA Toolkit's folder is not taken from another computer's run.</source>
            <translation>Katalog CUDA Toolkit nie jest przejmowany z pomiaru z innego komputera.</translation>
        </message>
        <message>
            <source>The GPU above or below</source>
            <translation>GPU wyżej lub niżej</translation>
        </message>
        <message>
            <source>The GPU is booked for %1, whose work it may well be.</source>
            <translation>Rezerwację tego GPU ma %1 i mogą to być procesy tej osoby.</translation>
        </message>
        <message>
            <source>The GPU is now booked for %1, so please stop it. To find a free GPU:</source>
            <translation>Rezerwację tego GPU ma teraz %1, więc prosimy je zatrzymać. Aby znaleźć wolne GPU:</translation>
        </message>
        <message>
            <source>The GPU that stands in for one that has left the lab</source>
            <translation>GPU, które zastępuje kartę wycofaną z laboratorium</translation>
        </message>
        <message>
            <source>The MATLAB trial</source>
            <translation>Próba MATLAB-a</translation>
        </message>
        <message>
            <source>The MATLAB trial is matmul in FP64, and takes no other workload or precision, no sweep and no kernel of your own.</source>
            <translation>Próba MATLAB-a to matmul w FP64 i nie przyjmuje innego testu ani precyzji, serii rozmiarów ani własnego kernela.</translation>
        </message>
        <message>
            <source>The MATLAB trial: C = A * B for two %1 × %1 double matrices.</source>
            <translation>Próba MATLAB-a: C = A * B dla dwóch macierzy double %1 × %1.</translation>
        </message>
        <message>
            <source>The MATLAB trial: C = A * B for two 10,000 × 10,000 double matrices</source>
            <translation>Próba MATLAB-a: C = A * B dla dwóch macierzy double 10 000 × 10 000</translation>
        </message>
        <message>
            <source>The PCIe link has %1 of its %2 lanes, which slows copies to and from the card.</source>
            <translation>Łącze PCIe ma %1 z %2 linii, co spowalnia kopiowanie na kartę i z karty.</translation>
        </message>
        <message>
            <source>The PCIe link has %1 of its %2 lanes. It may widen under load.</source>
            <translation>Łącze PCIe ma %1 z %2 linii. Pod obciążeniem może się poszerzyć.</translation>
        </message>
        <message>
            <source>The Polish text was translated by a language model, and no person has reviewed it.</source>
            <translation>Polski tekst przetłumaczył model językowy i nie sprawdził go żaden człowiek.</translation>
        </message>
        <message>
            <source>The ProxyCommand for %1 is not run, because "%2" is not safe to put into a shell command.</source>
            <translation>ProxyCommand dla %1 nie jest uruchamiane, bo „%2” nie da się bezpiecznie wstawić do polecenia powłoki.</translation>
        </message>
        <message>
            <source>The ProxyJump for %1 must be [user@]host[:port], not "%2".</source>
            <translation>ProxyJump dla %1 musi mieć postać [user@]host[:port], a nie „%2”.</translation>
        </message>
        <message>
            <source>The ProxyJump settings for %1 go round in a circle, or through over %2 machines.</source>
            <translation>Ustawienia ProxyJump dla %1 tworzą pętlę albo prowadzą przez ponad %2 komputerów.</translation>
        </message>
        <message>
            <source>The SSH configuration for %1 uses ProxyUseFdpass, which gpudesk cannot honour.</source>
            <translation>Konfiguracja SSH dla %1 używa ProxyUseFdpass, którego gpudesk nie obsługuje.</translation>
        </message>
        <message>
            <source>The SSH connection to %1 failed: %2.</source>
            <translation>Połączenie SSH z %1 nie powiodło się: %2.</translation>
        </message>
        <message>
            <source>The SSH server refused to run a command: %1</source>
            <translation>Serwer SSH odmówił wykonania polecenia: %1</translation>
        </message>
        <message>
            <source>The Unix socket</source>
            <translation>Gniazdo uniksowe</translation>
        </message>
        <message>
            <source>The acceleration of body %1 along %2</source>
            <translation>Przyspieszenie ciała %1 wzdłuż osi %2</translation>
        </message>
        <message>
            <source>The answer of %1 is cut off or damaged: %2</source>
            <translation>Odpowiedź programu %1 jest ucięta lub uszkodzona: %2</translation>
        </message>
        <message>
            <source>The answer of %1 was lost, so it is not known whether the change was made. Look at the calendar when the server is back, before you try again.</source>
            <translation>Odpowiedź serwera %1 zaginęła, więc nie wiadomo, czy zmiana została wprowadzona. Zanim spróbujesz ponownie, sprawdź kalendarz po powrocie serwera.</translation>
        </message>
        <message>
            <source>The answer of the server %1 was lost. %2</source>
            <translation>Odpowiedź serwera %1 zaginęła. %2</translation>
        </message>
        <message>
            <source>The answer was cut off (exit status %1). %2</source>
            <translation>Odpowiedź została ucięta (kod wyjścia %1). %2</translation>
        </message>
        <message>
            <source>The backup</source>
            <translation>Kopia zapasowa</translation>
        </message>
        <message>
            <source>The backup %1 cannot be restored, and nothing was changed. %2</source>
            <translation>Nie można przywrócić kopii zapasowej %1 i niczego nie zmieniono. %2</translation>
        </message>
        <message>
            <source>The ban ends by itself. Your files and running programs have not been touched. Please release or cancel the bookings that you cannot use. To have the ban lifted sooner, talk to %1.</source>
            <translation>Blokada wygaśnie sama. Twoje pliki i działające programy pozostały nienaruszone. Prosimy zwolnić lub anulować rezerwacje, z których nie możesz skorzystać. O wcześniejszym zdjęciu blokady decyduje %1.</translation>
        </message>
        <message>
            <source>The baseline of a speedup is the fastest verified CPU version of the same problem on the same host. Versions that are slow on purpose are never the baseline.</source>
            <translation>Punktem odniesienia dla przyspieszenia jest najszybsza zweryfikowana wersja tego samego problemu na CPU tego samego hosta. Wersje celowo wolne nigdy nim nie są.</translation>
        </message>
        <message>
            <source>The benchmark goes to the cluster's queue: one job for each model or node that is ticked, or else one for any GPU. Jobs go on if you close gpudesk.</source>
            <translation>Benchmark trafia do kolejki klastra: po jednym zadaniu na każdy zaznaczony model lub węzeł albo jedno na dowolne GPU. Zadania działają dalej po zamknięciu gpudesk.</translation>
        </message>
        <message>
            <source>The booking ended on %1.</source>
            <translation>Rezerwacja skończyła się: %1.</translation>
        </message>
        <message>
            <source>The booking has been cancelled.</source>
            <translation>Rezerwacja została anulowana.</translation>
        </message>
        <message>
            <source>The booking has not started yet.</source>
            <translation>Rezerwacja jeszcze się nie zaczęła.</translation>
        </message>
        <message>
            <source>The booking has started already.</source>
            <translation>Rezerwacja już się zaczęła.</translation>
        </message>
        <message>
            <source>The booking lasts until %1 already. `move` can shorten it.</source>
            <translation>Rezerwacja już trwa do %1. Skrócić ją może `move`.</translation>
        </message>
        <message>
            <source>The booking's menu</source>
            <translation>Menu rezerwacji</translation>
        </message>
        <message>
            <source>The bookings are in TensorHive, which is not contacted while offline.</source>
            <translation>Rezerwacje są w TensorHive, z którym w trybie offline nie ma połączenia.</translation>
        </message>
        <message>
            <source>The bookings of %1 get no more reminders until %2. The most in a day is %3.</source>
            <translation>Rezerwacje użytkownika %1 nie dostaną więcej przypomnień do: %2. Dzienny limit to %3.</translation>
        </message>
        <message>
            <source>The calendar only shows what %1 has given out.</source>
            <translation>Kalendarz pokazuje tylko to, co przydzielił %1.</translation>
        </message>
        <message>
            <source>The card at %1 no longer answers. The host needs a reboot: tell its administrator.</source>
            <translation>Karta pod adresem %1 już nie odpowiada. Host wymaga restartu: zgłoś to administratorowi.</translation>
        </message>
        <message>
            <source>The card drives a display, whose watchdog would end a kernel this long.</source>
            <translation>Karta obsługuje ekran, którego watchdog przerwałby tak długi kernel.</translation>
        </message>
        <message>
            <source>The card has slowed down to stay cool.</source>
            <translation>Karta zwolniła, aby się nie przegrzać.</translation>
        </message>
        <message>
            <source>The card has too little free memory for cuBLAS.</source>
            <translation>Karta ma za mało wolnej pamięci dla cuBLAS.</translation>
        </message>
        <message>
            <source>The card has too little free memory for cuFFT.</source>
            <translation>Karta ma za mało wolnej pamięci dla cuFFT.</translation>
        </message>
        <message>
            <source>The card reports no load</source>
            <translation>Karta nie podaje obciążenia</translation>
        </message>
        <message>
            <source>The card was throttled during every sample.</source>
            <translation>Karta była dławiona podczas każdej próbki.</translation>
        </message>
        <message>
            <source>The certificate of TensorHive at %1 does not verify, so nothing was sent: %2. If the lab issues its own, put it in the lab file as "certificate" under [bookings].</source>
            <translation>Certyfikat TensorHive pod adresem %1 nie przeszedł weryfikacji, więc niczego nie wysłano: %2. Jeśli laboratorium wystawia własny, wpisz go do pliku laboratorium jako "certificate" w sekcji [bookings].</translation>
        </message>
        <message>
            <source>The certificate of the mail server %1 is not trusted: %2. Check "smtp" and "ca_file".</source>
            <translation>Certyfikat serwera poczty %1 nie jest zaufany: %2. Sprawdź "smtp" i "ca_file".</translation>
        </message>
        <message>
            <source>The chart is on the clipboard.</source>
            <translation>Wykres jest w schowku.</translation>
        </message>
        <message>
            <source>The check booked GPU %1 and could not release it. %2</source>
            <translation>GPU %1 zarezerwowano na czas kontroli i nie udało się go zwolnić. %2</translation>
        </message>
        <message>
            <source>The check booked it, and has released it.</source>
            <translation>Zarezerwowano je na czas kontroli i już zwolniono.</translation>
        </message>
        <message>
            <source>The check of %1 was cancelled.</source>
            <translation>Anulowano kontrolę grupy %1.</translation>
        </message>
        <message>
            <source>The check runs kernels for some seconds on each GPU that nobody else has booked and nobody uses.</source>
            <translation>Kontrola uruchamia na kilka sekund kernele na każdym GPU, którego nikt inny nie zarezerwował i nikt nie używa.</translation>
        </message>
        <message>
            <source>The check was cancelled.</source>
            <translation>Kontrolę anulowano.</translation>
        </message>
        <message>
            <source>The checksum of row %1</source>
            <translation>Suma kontrolna wiersza %1</translation>
        </message>
        <message>
            <source>The class of %1</source>
            <translation>%1 (zajęcia)</translation>
        </message>
        <message>
            <source>The client has fallen silent.</source>
            <translation>Klient zamilkł.</translation>
        </message>
        <message>
            <source>The client has stopped reading.</source>
            <translation>Klient przestał odbierać dane.</translation>
        </message>
        <message>
            <source>The command "%1" failed for %2</source>
            <translation>Polecenie „%1” nie powiodło się dla użytkownika %2</translation>
        </message>
        <message>
            <source>The command ended with no exit status.</source>
            <translation>Polecenie zakończyło się bez kodu wyjścia.</translation>
        </message>
        <message>
            <source>The command was ended by the signal %1.</source>
            <translation>Polecenie zostało zakończone sygnałem %1.</translation>
        </message>
        <message>
            <source>The command was interrupted.</source>
            <translation>Polecenie zostało przerwane.</translation>
        </message>
        <message>
            <source>The compiler says</source>
            <translation>Komunikat kompilatora</translation>
        </message>
        <message>
            <source>The compiler's messages</source>
            <translation>Komunikaty kompilatora</translation>
        </message>
        <message>
            <source>The connection is over its limit of unanswered requests, which is %1.</source>
            <translation>Połączenie przekroczyło limit żądań bez odpowiedzi, który wynosi %1.</translation>
        </message>
        <message>
            <source>The connection to %1 is lost: nothing has come from it for %2.</source>
            <translation>Utracono połączenie z %1: nic stamtąd nie nadeszło przez %2.</translation>
        </message>
        <message>
            <source>The connection was closed.</source>
            <translation>Połączenie zostało zamknięte.</translation>
        </message>
        <message>
            <source>The copy arrived damaged.</source>
            <translation>Kopia dotarła uszkodzona.</translation>
        </message>
        <message>
            <source>The curve can be exported to .png, .svg or .pdf. --json gives its figures.</source>
            <translation>Krzywą można wyeksportować do .png, .svg lub .pdf. Jej dane liczbowe podaje --json.</translation>
        </message>
        <message>
            <source>The data folder %1 belongs to %2. Run this under that account: sudo -u %2 gpudesk-server …</source>
            <translation>Katalog danych %1 należy do konta %2. Uruchom to polecenie na tym koncie: sudo -u %2 gpudesk-server …</translation>
        </message>
        <message>
            <source>The data folder %1 is on %2, where a database cannot rely on its locks or its writes. Choose one on a local disk with --data.</source>
            <translation>Katalog danych %1 jest na %2, gdzie baza danych nie może polegać na blokadach ani zapisach. Wskaż opcją --data katalog na dysku lokalnym.</translation>
        </message>
        <message>
            <source>The data stays on the GPU; default: with transfers</source>
            <translation>Dane zostają na GPU; domyślnie: z transferami</translation>
        </message>
        <message>
            <source>The dates show here once the form is complete.</source>
            <translation>Terminy pojawią się tutaj po wypełnieniu formularza.</translation>
        </message>
        <message>
            <source>The demo contacts no host, so it runs no kernel.</source>
            <translation>Demo nie łączy się z żadnym hostem, więc nie uruchamia kerneli.</translation>
        </message>
        <message>
            <source>The demo contacts no host, so there is no terminal to open.</source>
            <translation>Demo nie łączy się z żadnym hostem, więc nie ma terminala do otwarcia.</translation>
        </message>
        <message>
            <source>The demo contacts no host.</source>
            <translation>Demo nie łączy się z żadnym hostem.</translation>
        </message>
        <message>
            <source>The demo contacts no host. Leave out the host to use this computer.</source>
            <translation>Demo nie łączy się z żadnym hostem. Pomiń host, aby użyć tego komputera.</translation>
        </message>
        <message>
            <source>The demo contacts no host: its check reads simulated ones, and runs no kernel.</source>
            <translation>Demo nie łączy się z żadnym hostem: kontrola odczytuje hosty symulowane i nie uruchamia kerneli.</translation>
        </message>
        <message>
            <source>The demo takes no further hosts. Start gpudesk without --demo.</source>
            <translation>Demo nie przyjmuje kolejnych hostów. Uruchom gpudesk bez --demo.</translation>
        </message>
        <message>
            <source>The device cannot run work-groups of %1 items.</source>
            <translation>Urządzenie nie obsługuje grup roboczych o rozmiarze %1.</translation>
        </message>
        <message>
            <source>The device has less memory than %1.</source>
            <translation>Urządzenie ma mniej pamięci niż %1.</translation>
        </message>
        <message>
            <source>The device has no FP64 arithmetic.</source>
            <translation>Urządzenie nie ma arytmetyki FP64.</translation>
        </message>
        <message>
            <source>The driver asks for a reset or repair of the card. Tell the host's administrator.</source>
            <translation>Sterownik żąda resetu lub naprawy karty. Zgłoś to administratorowi hosta.</translation>
        </message>
        <message>
            <source>The driver did not list its devices.</source>
            <translation>Sterownik nie podał swoich urządzeń.</translation>
        </message>
        <message>
            <source>The driver reports throttling, but no cause.</source>
            <translation>Sterownik zgłasza dławienie, ale nie podaje przyczyny.</translation>
        </message>
        <message>
            <source>The duration %1 is over the limit of ten years.</source>
            <translation>Czas trwania %1 przekracza limit dziesięciu lat.</translation>
        </message>
        <message>
            <source>The earlier lab file stays in force. %1</source>
            <translation>Nadal obowiązuje poprzedni plik laboratorium. %1</translation>
        </message>
        <message>
            <source>The earliest end is %1.</source>
            <translation>Najwcześniejszy koniec to %1.</translation>
        </message>
        <message>
            <source>The earliest slots that your rules allow</source>
            <translation>Najwcześniejsze terminy, na które pozwalają twoje zasady</translation>
        </message>
        <message>
            <source>The earliest start</source>
            <translation>Najwcześniejszy początek</translation>
        </message>
        <message>
            <source>The earliest start; default: now</source>
            <translation>Najwcześniejszy początek; domyślnie: teraz</translation>
        </message>
        <message>
            <source>The end</source>
            <translation>Koniec</translation>
        </message>
        <message>
            <source>The energy is the whole card's, over a second of runs. Processors have no meter.</source>
            <translation>Energia dotyczy całej karty, przez sekundę kolejnych wykonań. Procesory nie mają miernika.</translation>
        </message>
        <message>
            <source>The extra time</source>
            <translation>Dodatkowy czas</translation>
        </message>
        <message>
            <source>The field "%1" must be %2.</source>
            <translation>Pole „%1” musi być %2.</translation>
        </message>
        <message>
            <source>The figures, as CSV</source>
            <translation>Dane liczbowe jako CSV</translation>
        </message>
        <message>
            <source>The file has no [[hosts]] entry, so the lab is this computer alone.</source>
            <translation>Plik nie ma wpisu [[hosts]], więc laboratorium to tylko ten komputer.</translation>
        </message>
        <message>
            <source>The file holds no bookings for this period.</source>
            <translation>Plik nie zawiera rezerwacji z tego okresu.</translation>
        </message>
        <message>
            <source>The first month, such as 2027-01</source>
            <translation>Pierwszy miesiąc, na przykład 2027-01</translation>
        </message>
        <message>
            <source>The first thing that many try on a GPU: multiply on the CPU, then again as gpuArrays. The product is timed twice there: left on the GPU, and brought back as gather(C) does. MATLAB itself is not needed.</source>
            <translation>Od tego wiele osób zaczyna z GPU: mnożenie na CPU, a potem jeszcze raz jako gpuArray. Iloczyn jest tam mierzony dwa razy: gdy zostaje na GPU i gdy jest pobierany, jak przez gather(C). Sam MATLAB nie jest potrzebny.</translation>
        </message>
        <message>
            <source>The following argument was not expected: %1</source>
            <translation>Nieoczekiwany argument: %1</translation>
        </message>
        <message>
            <source>The following arguments were not expected: %1</source>
            <translation>Nieoczekiwane argumenty: %1</translation>
        </message>
        <message>
            <source>The gateway must be an ssh_config alias or [user@]host[:port], not "%1".</source>
            <translation>Brama musi być aliasem z ssh_config albo mieć postać [user@]host[:port], a nie „%1”.</translation>
        </message>
        <message>
            <source>The gateway stays %1. TensorHive's is %2.</source>
            <translation>Bramą pozostaje %1. TensorHive używa %2.</translation>
        </message>
        <message>
            <source>The hardware has cut the clocks by half or more, because of heat or power.</source>
            <translation>Sprzęt obniżył taktowanie co najmniej o połowę z powodu temperatury lub zasilania.</translation>
        </message>
        <message>
            <source>The home folder does not exist</source>
            <translation>Katalog domowy nie istnieje</translation>
        </message>
        <message>
            <source>The host %1 is listed twice. Remove one entry.</source>
            <translation>Host %1 występuje dwa razy. Usuń jeden wpis.</translation>
        </message>
        <message>
            <source>The host above or below</source>
            <translation>Host wyżej lub niżej</translation>
        </message>
        <message>
            <source>The host cannot be reached directly, nor through the gateway. %1</source>
            <translation>Z hostem nie można połączyć się ani bezpośrednio, ani przez bramę. %1</translation>
        </message>
        <message>
            <source>The host cannot tell whether the booked GPUs are free.</source>
            <translation>Host nie potrafi ustalić, czy zarezerwowane GPU są wolne.</translation>
        </message>
        <message>
            <source>The host did not answer in time.</source>
            <translation>Host nie odpowiedział na czas.</translation>
        </message>
        <message>
            <source>The host did not describe its software within %1.</source>
            <translation>Host nie opisał swojego oprogramowania przez %1.</translation>
        </message>
        <message>
            <source>The host did not say in time which sessions it has.</source>
            <translation>Host nie podał na czas swoich sesji.</translation>
        </message>
        <message>
            <source>The host did not say whether process %1 has ended.</source>
            <translation>Host nie podał, czy proces %1 się zakończył.</translation>
        </message>
        <message>
            <source>The host does not answer now.</source>
            <translation>Host teraz nie odpowiada.</translation>
        </message>
        <message>
            <source>The host does not answer the server in time.</source>
            <translation>Host nie odpowiada serwerowi na czas.</translation>
        </message>
        <message>
            <source>The host does not name the owner of some GPU processes, which may be yours.</source>
            <translation>Host nie podaje właściciela niektórych procesów na GPU, a mogą być twoje.</translation>
        </message>
        <message>
            <source>The host has no C++ compiler to build one. Ask its administrator to install g++ 9 or newer.</source>
            <translation>Host nie ma kompilatora C++, aby go zbudować. Poproś administratora o instalację g++ 9 lub nowszego.</translation>
        </message>
        <message>
            <source>The host has no room for another %1.</source>
            <translation>Na hoście nie ma miejsca na kolejne %1.</translation>
        </message>
        <message>
            <source>The host has not described itself yet.</source>
            <translation>Host nie podał jeszcze tych danych.</translation>
        </message>
        <message>
            <source>The host has what the lab file declares.</source>
            <translation>Host ma to, co deklaruje plik laboratorium.</translation>
        </message>
        <message>
            <source>The host is closed to you.</source>
            <translation>Host jest dla ciebie zamknięty.</translation>
        </message>
        <message>
            <source>The host is connected, but started no command within %1.</source>
            <translation>Host jest połączony, ale przez %1 nie uruchomił polecenia.</translation>
        </message>
        <message>
            <source>The host is taken for a plain one, which runs work itself.</source>
            <translation>Host jest traktowany jak zwykły, który sam wykonuje obliczenia.</translation>
        </message>
        <message>
            <source>The host itself</source>
            <translation>Wprost na hoście</translation>
        </message>
        <message>
            <source>The host no longer reports this card.</source>
            <translation>Host nie zgłasza już tej karty.</translation>
        </message>
        <message>
            <source>The host printed over the limit of %1 MiB.</source>
            <translation>Wyjście hosta przekracza limit %1 MiB.</translation>
        </message>
        <message>
            <source>The host reports no GPU.</source>
            <translation>Host nie zgłasza żadnego GPU.</translation>
        </message>
        <message>
            <source>The host reports no process on its GPUs.</source>
            <translation>Host nie zgłasza żadnych procesów na GPU.</translation>
        </message>
        <message>
            <source>The host runs %1, and the runner needs Linux.</source>
            <translation>Na hoście działa %1, a runner wymaga Linuksa.</translation>
        </message>
        <message>
            <source>The host to jump through whenever the others cannot be reached directly, as from home. Leave it empty to use the lab file's.</source>
            <translation>Host pośredni, używany, gdy z pozostałymi nie da się połączyć bezpośrednio, np. z domu. Zostaw puste, aby użyć bramy z pliku laboratorium.</translation>
        </message>
        <message>
            <source>The host was not reached.</source>
            <translation>Nie połączono się z hostem.</translation>
        </message>
        <message>
            <source>The host was restarted, or the job was killed there.</source>
            <translation>Host uruchomiono ponownie albo zadanie zostało tam zabite.</translation>
        </message>
        <message>
            <source>The host's C++ compiler is too old to build one, or incomplete: %1. Ask its administrator to install g++ 9 or newer.</source>
            <translation>Kompilator C++ na hoście jest za stary albo niekompletny: %1. Poproś administratora o instalację g++ 9 lub nowszego.</translation>
        </message>
        <message>
            <source>The host's GPU driver reports a fault.</source>
            <translation>Sterownik GPU hosta zgłasza błąd.</translation>
        </message>
        <message>
            <source>The host's usual one</source>
            <translation>Zwykłe dla hosta</translation>
        </message>
        <message>
            <source>The id of a series can have at most %1 characters.</source>
            <translation>Identyfikator cyklu może mieć do %1 znaków.</translation>
        </message>
        <message>
            <source>The imaginary part of point %1 of transform %2</source>
            <translation>Część urojona punktu %1 transformaty %2</translation>
        </message>
        <message>
            <source>The job is not running, and so has no node.</source>
            <translation>Zadanie nie działa, więc nie ma węzła.</translation>
        </message>
        <message>
            <source>The job is on the computer %1. Open gpudesk there to follow it.</source>
            <translation>Zadanie jest na komputerze %1. Aby je śledzić, otwórz tam gpudesk.</translation>
        </message>
        <message>
            <source>The job script is empty.</source>
            <translation>Skrypt zadania jest pusty.</translation>
        </message>
        <message>
            <source>The jump host %1 cannot connect to %2: %3.</source>
            <translation>Host pośredni %1 nie może połączyć się z %2: %3.</translation>
        </message>
        <message>
            <source>The jump host %1 does not allow forwarding to %2: %3. Ask its administrator.</source>
            <translation>Host pośredni %1 nie pozwala na przekierowanie do %2: %3. Zapytaj jego administratora.</translation>
        </message>
        <message>
            <source>The jump host: %1</source>
            <translation>Host pośredni: %1</translation>
        </message>
        <message>
            <source>The kernel %1 has %2 parameters, but is called with %3.</source>
            <translation>Liczba parametrów kernela %1 to %2, a w wywołaniu jest ich %3.</translation>
        </message>
        <message>
            <source>The kernel gave no answer in %1.</source>
            <translation>Kernel nie dał wyniku przez %1.</translation>
        </message>
        <message>
            <source>The kernel was still running after %1 s, so it was stopped.</source>
            <translation>Po %1 s kernel wciąż działał, więc go zatrzymano.</translation>
        </message>
        <message>
            <source>The kernel, as measured</source>
            <translation>Kernel według pomiaru</translation>
        </message>
        <message>
            <source>The key %1 is on a security key, which libssh can use only through an agent.</source>
            <translation>Klucz %1 jest na kluczu sprzętowym, którego libssh może użyć tylko przez agenta.</translation>
        </message>
        <message>
            <source>The key %1 needs its passphrase, or ssh-add.</source>
            <translation>Klucz %1 wymaga hasła albo ssh-add.</translation>
        </message>
        <message>
            <source>The key of %1 has been revoked: %2. Tell its administrator.</source>
            <translation>Klucz hosta %1 został unieważniony: %2. Zgłoś to jego administratorowi.</translation>
        </message>
        <message>
            <source>The key of %1 has changed to %2, so somebody may be posing as the host. If its administrator confirms the new key, remove the old one (%3).</source>
            <translation>Klucz hosta %1 zmienił się na %2, więc ktoś może się pod niego podszywać. Jeśli administrator potwierdzi nowy klucz, usuń stary (%3).</translation>
        </message>
        <message>
            <source>The key of %1 is not known yet: %2.</source>
            <translation>Klucz hosta %1 nie jest jeszcze znany: %2.</translation>
        </message>
        <message>
            <source>The key of %1 is not known yet: %2. Confirm it in the window or in a terminal, or set host_key in the lab file. %3</source>
            <translation>Klucz hosta %1 nie jest jeszcze znany: %2. Potwierdź go w oknie lub w terminalu albo ustaw host_key w pliku laboratorium. %3</translation>
        </message>
        <message>
            <source>The keyring cannot be used (%1), so it may still hold your secrets.</source>
            <translation>Nie można użyć pęku kluczy (%1), więc wciąż mogą w nim być twoje hasła.</translation>
        </message>
        <message>
            <source>The keyring cannot be used (%1). Passwords are kept in memory until gpudesk ends.</source>
            <translation>Nie można użyć pęku kluczy (%1). Hasła pozostają w pamięci do zamknięcia gpudesk.</translation>
        </message>
        <message>
            <source>The lab file</source>
            <translation>Plik laboratorium</translation>
        </message>
        <message>
            <source>The lab file declares %1, but the host has %2.</source>
            <translation>Plik laboratorium deklaruje %1, ale host ma %2.</translation>
        </message>
        <message>
            <source>The lab file declares %1, which was not found.</source>
            <translation>Plik laboratorium deklaruje %1, czego nie znaleziono.</translation>
        </message>
        <message>
            <source>The lab file declares %1.</source>
            <translation>Plik laboratorium deklaruje %1.</translation>
        </message>
        <message>
            <source>The lab file declares no GPUs or software for this host.</source>
            <translation>Plik laboratorium nie deklaruje dla tego hosta GPU ani oprogramowania.</translation>
        </message>
        <message>
            <source>The lab file from %1 has hosts or commands that you have not approved.</source>
            <translation>Plik laboratorium z %1 zawiera hosty lub polecenia, które czekają na twoje zatwierdzenie.</translation>
        </message>
        <message>
            <source>The lab file from %1 has hosts or commands that you have not approved. Until you do, you can look and book, but not work on those hosts.</source>
            <translation>Plik laboratorium z serwera %1 ma niezatwierdzone hosty lub polecenia. Do zatwierdzenia możesz przeglądać i rezerwować, ale nie pracować na tych hostach.</translation>
        </message>
        <message>
            <source>The lab file from %1 is approved.</source>
            <translation>Plik laboratorium z %1 jest zatwierdzony.</translation>
        </message>
        <message>
            <source>The lab file gives %1 no "environments" to choose from.</source>
            <translation>Plik laboratorium nie podaje dla hosta %1 żadnych "environments" do wyboru.</translation>
        </message>
        <message>
            <source>The lab file has changed. This window takes it up when your work here is done.</source>
            <translation>Plik laboratorium się zmienił. Okno wczyta go, gdy skończysz tu pracę.</translation>
        </message>
        <message>
            <source>The lab file has no [mail], so the server sends no e-mail.</source>
            <translation>Plik laboratorium nie ma sekcji [mail], więc serwer nie wysyła e-maili.</translation>
        </message>
        <message>
            <source>The lab file is not the one with that digest, so nothing was approved.</source>
            <translation>Plik laboratorium ma inny skrót niż podany, więc niczego nie zatwierdzono.</translation>
        </message>
        <message>
            <source>The lab file of %1</source>
            <translation>Plik laboratorium z serwera %1</translation>
        </message>
        <message>
            <source>The lab file's "certificate" is not a certificate in PEM form.</source>
            <translation>"certificate" w pliku laboratorium nie jest certyfikatem w formacie PEM.</translation>
        </message>
        <message>
            <source>The lab file's "modules" and "setup" need a bash login shell, which did not start.</source>
            <translation>"modules" i "setup" z pliku laboratorium wymagają powłoki logowania bash, która się nie uruchomiła.</translation>
        </message>
        <message>
            <source>The lab has all of these hosts already.</source>
            <translation>Laboratorium ma już wszystkie te hosty.</translation>
        </message>
        <message>
            <source>The lab has no administrator. Give one of its [roles] admin = true.</source>
            <translation>Laboratorium nie ma administratora. Ustaw admin = true w jednej z ról w [roles].</translation>
        </message>
        <message>
            <source>The lab has no group "%1". The nearest name is "%2".</source>
            <translation>Laboratorium nie ma grupy „%1”. Najbliższa nazwa to „%2”.</translation>
        </message>
        <message>
            <source>The lab has no groups. In the lab file, give the hosts of a room one, as in: group = "Room 1"</source>
            <translation>Laboratorium nie ma grup. W pliku laboratorium przypisz grupę hostom z jednej sali, np.: group = "Sala 1"</translation>
        </message>
        <message>
            <source>The lab has no host "%1". The nearest name is "%2".</source>
            <translation>Laboratorium nie ma hosta „%1”. Najbliższa nazwa to „%2”.</translation>
        </message>
        <message>
            <source>The lab has no host %1. Import hosts_config.ini first.</source>
            <translation>Laboratorium nie ma hosta %1. Najpierw zaimportuj hosts_config.ini.</translation>
        </message>
        <message>
            <source>The lab has no hosts. Add some in Set up the lab.</source>
            <translation>Laboratorium nie ma hostów. Dodaj je w Konfiguracji.</translation>
        </message>
        <message>
            <source>The lab is offline, so the mail server %1 is not contacted.</source>
            <translation>Laboratorium jest w trybie offline, więc nie łączono się z serwerem poczty %1.</translation>
        </message>
        <message>
            <source>The lab's GPUs at %1, size %2</source>
            <translation>GPU laboratorium w teście %1, rozmiar %2</translation>
        </message>
        <message>
            <source>The lab's GPUs by their measured speed</source>
            <translation>GPU laboratorium według zmierzonej szybkości</translation>
        </message>
        <message>
            <source>The lab's administrator can find the cause with gpudesk-server check.</source>
            <translation>Administrator laboratorium może znaleźć przyczynę poleceniem gpudesk-server check.</translation>
        </message>
        <message>
            <source>The lab's gpudesk-server, or unix:PATH</source>
            <translation>gpudesk-server laboratorium albo unix:ŚCIEŻKA</translation>
        </message>
        <message>
            <source>The lab's rules do not apply to a history, and Undo cannot take it back.</source>
            <translation>Zasady laboratorium nie dotyczą historii, a jej importu nie da się cofnąć.</translation>
        </message>
        <message>
            <source>The last %1</source>
            <translation>%1 wstecz</translation>
        </message>
        <message>
            <source>The last day of the series lies before its first.</source>
            <translation>Ostatni dzień cyklu wypada przed pierwszym.</translation>
        </message>
        <message>
            <source>The last month, which is included</source>
            <translation>Ostatni miesiąc, włącznie</translation>
        </message>
        <message>
            <source>The latest end is %1.</source>
            <translation>Najpóźniejszy koniec to %1.</translation>
        </message>
        <message>
            <source>The latest end on these cards is %1.</source>
            <translation>Najpóźniejszy koniec na tych kartach to %1.</translation>
        </message>
        <message>
            <source>The ledger, which is only read</source>
            <translation>Rejestr; będzie tylko odczytany</translation>
        </message>
        <message>
            <source>The length</source>
            <translation>Długość</translation>
        </message>
        <message>
            <source>The length; default: 2h, or what the rules allow</source>
            <translation>Długość; domyślnie: 2h albo tyle, ile pozwalają zasady</translation>
        </message>
        <message>
            <source>The line for gateways:</source>
            <translation>Wiersz dla bram:</translation>
        </message>
        <message>
            <source>The list is over the limit of %1 MiB.</source>
            <translation>Lista przekracza limit %1 MiB.</translation>
        </message>
        <message>
            <source>The log cannot be read now. %1</source>
            <translation>Nie można teraz odczytać logu. %1</translation>
        </message>
        <message>
            <source>The login %1 is also that of %2. Remove it from one.</source>
            <translation>Login %1 ma też %2. Usuń go u jednej z tych osób.</translation>
        </message>
        <message>
            <source>The login did not start a shell (exit status %1). %2</source>
            <translation>Logowanie nie uruchomiło powłoki (kod wyjścia %1). %2</translation>
        </message>
        <message>
            <source>The login shell did not start within %1. A start-up file or the home folder may be hanging.</source>
            <translation>Powłoka logowania nie wystartowała przez %1. Mógł zawiesić się plik startowy albo katalog domowy.</translation>
        </message>
        <message>
            <source>The login was cancelled.</source>
            <translation>Logowanie anulowano.</translation>
        </message>
        <message>
            <source>The longest that it may run</source>
            <translation>Najdłuższy dopuszczalny czas działania</translation>
        </message>
        <message>
            <source>The mail login %1 has no password. Give the server the systemd credential smtp-password, or name a file in "password_file".</source>
            <translation>Login pocztowy %1 nie ma hasła. Przekaż serwerowi poświadczenie systemd smtp-password albo wskaż plik w "password_file".</translation>
        </message>
        <message>
            <source>The mail server %1 answered: “%2”.</source>
            <translation>Serwer poczty %1 odpowiedział: „%2”.</translation>
        </message>
        <message>
            <source>The mail server %1 offers no STARTTLS, so nothing was sent to it.</source>
            <translation>Serwer poczty %1 nie oferuje STARTTLS, więc niczego do niego nie wysłano.</translation>
        </message>
        <message>
            <source>The mail server %1 refused the login of %2. Check the login and the password.</source>
            <translation>Serwer poczty %1 odmówił logowania jako %2. Sprawdź login i hasło.</translation>
        </message>
        <message>
            <source>The message is over the limit of %1 MiB. Send, or ask for, less at a time.</source>
            <translation>Komunikat przekracza limit %1 MiB. Wysyłaj lub pobieraj mniej naraz.</translation>
        </message>
        <message>
            <source>The model, or HOST:INDEX, on which the work takes --for; default: the fastest</source>
            <translation>Model lub HOST:NUMER, na którym praca trwa tyle, ile podaje --for; domyślnie: najszybszy</translation>
        </message>
        <message>
            <source>The most arithmetic that a device can do: each number is loaded once and then worked on in a register thousands of times, with enough independent ones in flight to fill every unit on every cycle. No real program gets more, so this is the largest speedup that arithmetic can give. Compare FP32 with FP64. A processor or a data-centre card does doubles at half the rate; a consumer card at a 32nd or less, and may lose to the processor.</source>
            <translation>Najwięcej arytmetyki, ile urządzenie potrafi wykonać: każda liczba jest wczytywana raz, a potem tysiące razy przetwarzana w rejestrze, przy czym niezależnych liczb wystarcza, by w każdym cyklu zająć wszystkie jednostki. Żaden prawdziwy program nie uzyska więcej, więc to największe przyspieszenie, jakie może dać arytmetyka. Porównaj FP32 z FP64. Procesor i karta serwerowa liczą w podwójnej precyzji o połowę wolniej; karta konsumencka co najmniej 32 razy wolniej i może przegrać z procesorem.</translation>
        </message>
        <message>
            <source>The name of a job's folder or virtualenv cannot hold a line break or a control character.</source>
            <translation>Nazwa katalogu zadania ani virtualenv nie może zawierać końca wiersza ani znaku sterującego.</translation>
        </message>
        <message>
            <source>The nearest allowed is %1, %2.</source>
            <translation>Najbliższa dozwolona możliwość to %1, %2.</translation>
        </message>
        <message>
            <source>The new end</source>
            <translation>Nowy koniec</translation>
        </message>
        <message>
            <source>The node takes no jobs. %1</source>
            <translation>Węzeł nie przyjmuje zadań. %1</translation>
        </message>
        <message>
            <source>The nodes of %1 are not known. %2</source>
            <translation>Węzły klastra %1 nie są znane. %2</translation>
        </message>
        <message>
            <source>The one that was built there does not start either (%1).</source>
            <translation>Ten zbudowany na hoście też się nie uruchamia (%1).</translation>
        </message>
        <message>
            <source>The owner of process %1 is not known: it has ended, or its number is from outside the container that you log in to. It was left alone.</source>
            <translation>Właściciel procesu %1 nie jest znany: proces się zakończył albo jego numer pochodzi spoza kontenera, do którego się logujesz. Pozostawiono go.</translation>
        </message>
        <message>
            <source>The passphrase for %1 was wrong.</source>
            <translation>Hasło klucza %1 było błędne.</translation>
        </message>
        <message>
            <source>The password is right. %1 Each command will ask for it in the terminal.</source>
            <translation>Hasło jest poprawne. %1 Każde polecenie zapyta o nie w terminalu.</translation>
        </message>
        <message>
            <source>The payoff of paths %1 to %2</source>
            <translation>Wypłata z trajektorii od %1 do %2</translation>
        </message>
        <message>
            <source>The period before or after</source>
            <translation>Poprzedni lub następny okres</translation>
        </message>
        <message>
            <source>The power limit holds the clocks down, as is usual under full load.</source>
            <translation>Limit mocy obniża taktowanie, co jest normalne przy pełnym obciążeniu.</translation>
        </message>
        <message>
            <source>The power supply has made the card slow down.</source>
            <translation>Zasilacz wymusił spowolnienie karty.</translation>
        </message>
        <message>
            <source>The prebuilt gpudesk-runner does not start on %1 (%2).</source>
            <translation>Gotowy gpudesk-runner nie uruchamia się na %1 (%2).</translation>
        </message>
        <message>
            <source>The prebuilt gpudesk-runner is for %1, and %2 is %3.</source>
            <translation>Gotowy gpudesk-runner jest przeznaczony dla %1, a %2 to %3.</translation>
        </message>
        <message>
            <source>The previous or next booking</source>
            <translation>Poprzednia lub następna rezerwacja</translation>
        </message>
        <message>
            <source>The price of using a GPU at all. The link to the card carries a few per cent of what the card's own memory does, which is why speedups with transfers are so much smaller. The card can fetch only pinned memory by itself; ordinary, pageable memory is first copied to a pinned buffer, and is slower for it. The time of a launch, from the call until the host knows that it is done, is what the smallest kernel costs. Send data once, keep it there, and launch few large kernels.</source>
            <translation>Cena samego użycia GPU. Łącze do karty przenosi kilka procent tego, co jej własna pamięć, i dlatego przyspieszenia z transferami są o tyle mniejsze. Karta potrafi sama pobierać tylko pamięć przypiętą; zwykła, stronicowana, jest najpierw kopiowana do przypiętego bufora i przez to wolniejsza. Czas uruchomienia, od wywołania do chwili, gdy host wie o zakończeniu, to koszt najmniejszego kernela. Wysyłaj dane raz, trzymaj je na karcie i uruchamiaj niewiele dużych kerneli.</translation>
        </message>
        <message>
            <source>The ranges in "ssh" and in "name" must be of the same length.</source>
            <translation>Zakresy w "ssh" i w "name" muszą mieć tę samą długość.</translation>
        </message>
        <message>
            <source>The rate is %1 times the device's peak, so the timing cannot be right.</source>
            <translation>Wydajność to %1× wydajności szczytowej urządzenia, więc czas nie może być poprawny.</translation>
        </message>
        <message>
            <source>The real part of point %1 of transform %2</source>
            <translation>Część rzeczywista punktu %1 transformaty %2</translation>
        </message>
        <message>
            <source>The reason for a ban can have at most %1 characters.</source>
            <translation>Powód blokady może mieć do %1 znaków.</translation>
        </message>
        <message>
            <source>The record of job %1 is damaged.</source>
            <translation>Zapis zadania %1 jest uszkodzony.</translation>
        </message>
        <message>
            <source>The recorded run %1 is part of gpudesk, and stays as it is.</source>
            <translation>Pomiar %1 jest częścią gpudesk i pozostaje bez zmian.</translation>
        </message>
        <message>
            <source>The resolution must be a whole number from %1 to %2 dpi.</source>
            <translation>Rozdzielczość musi być liczbą całkowitą od %1 do %2 dpi.</translation>
        </message>
        <message>
            <source>The roofs are the peaks that this run measured. Under the slope, memory limits a workload; under the flat part, arithmetic does.</source>
            <translation>Pułapy to wartości szczytowe z tego pomiaru. Pod skosem test ogranicza pamięć, a pod płaską częścią arytmetyka.</translation>
        </message>
        <message>
            <source>The rules refuse %1 of the %2 dates.</source>
            <translation>Zasady nie pozwalają na %1 z %2 terminów.</translation>
        </message>
        <message>
            <source>The run cannot be stored: its start gives it no id that is free.</source>
            <translation>Nie można zapisać pomiaru: dla czasu jego rozpoczęcia nie ma wolnego identyfikatora.</translation>
        </message>
        <message>
            <source>The run did not keep its options, so they were worked out from its results.</source>
            <translation>Pomiar nie zachował swoich opcji, więc odtworzono je z wyników.</translation>
        </message>
        <message>
            <source>The run has no results, so there is nothing to repeat.</source>
            <translation>Pomiar nie ma wyników, więc nie ma czego powtarzać.</translation>
        </message>
        <message>
            <source>The run has no workload "%1". It has: %2.</source>
            <translation>Pomiar nie obejmuje testu „%1”. Obejmuje: %2.</translation>
        </message>
        <message>
            <source>The run is incomplete. %1</source>
            <translation>Pomiar jest niepełny. %1</translation>
        </message>
        <message>
            <source>The run time must be longer than zero.</source>
            <translation>Czas działania musi być dłuższy niż zero.</translation>
        </message>
        <message>
            <source>The run was made on another computer.</source>
            <translation>Pomiar wykonano na innym komputerze.</translation>
        </message>
        <message>
            <source>The run was too short for the device's timer.</source>
            <translation>Wykonanie było za krótkie dla zegara urządzenia.</translation>
        </message>
        <message>
            <source>The run's own kernel is left out. To include it, benchmark its file.</source>
            <translation>Własny kernel z tego pomiaru jest pomijany. Aby go uwzględnić, uruchom benchmark jego pliku.</translation>
        </message>
        <message>
            <source>The run's request names no host.</source>
            <translation>Zlecenie pomiaru nie wskazuje żadnego hosta.</translation>
        </message>
        <message>
            <source>The runner did not start in %1.</source>
            <translation>Runner nie wystartował przez %1.</translation>
        </message>
        <message>
            <source>The runner ended without a result.</source>
            <translation>Runner zakończył się bez wyniku.</translation>
        </message>
        <message>
            <source>The same bytes move as in a copy, but what is read along a row must be written down a column. Memory deals in whole cache lines, so the naive version uses a few bytes of each line that it writes and wastes the rest. The tuned versions turn a small tile around in fast memory, and come close to a copy. The order of accesses can matter tenfold with no arithmetic at all. Try an oblong shape, such as 256x4096.</source>
            <translation>Przesyłane są te same bajty co przy kopiowaniu, ale to, co czyta się wzdłuż wiersza, trzeba zapisać wzdłuż kolumny. Pamięć operuje całymi liniami pamięci podręcznej, więc wersja naiwna wykorzystuje kilka bajtów każdej zapisywanej linii, a resztę marnuje. Wersje zoptymalizowane obracają mały kafelek w szybkiej pamięci i zbliżają się do kopiowania. Sama kolejność dostępów może dać dziesięciokrotną różnicę, bez żadnej arytmetyki. Wypróbuj wymiary prostokątne, np. 256x4096.</translation>
        </message>
        <message>
            <source>The same from a list, or from a table with a column "login"</source>
            <translation>To samo z listy albo z tabeli z kolumną "login"</translation>
        </message>
        <message>
            <source>The same run</source>
            <translation>Ten sam pomiar</translation>
        </message>
        <message>
            <source>The scheduler shows no job here.</source>
            <translation>System kolejkowy nie pokazuje tu żadnych zadań.</translation>
        </message>
        <message>
            <source>The server can read %1 again.</source>
            <translation>Serwer znów odczytuje host %1.</translation>
        </message>
        <message>
            <source>The server cannot log in to this host.</source>
            <translation>Serwer nie może zalogować się na ten host.</translation>
        </message>
        <message>
            <source>The server cannot reach this host.</source>
            <translation>Serwer nie może połączyć się z tym hostem.</translation>
        </message>
        <message>
            <source>The server cannot read %1. %2</source>
            <translation>Serwer nie może odczytać hosta %1. %2</translation>
        </message>
        <message>
            <source>The server checked %1 ago. Check again to add your home and Docker rights.</source>
            <translation>Serwer sprawdził to %1 temu. Sprawdź ponownie, aby dodać swój katalog domowy i uprawnienia Dockera.</translation>
        </message>
        <message>
            <source>The server closed the connection. %1</source>
            <translation>Serwer zamknął połączenie. %1</translation>
        </message>
        <message>
            <source>The server contacts no host, because its lab file says "offline = true".</source>
            <translation>Serwer nie łączy się z hostami, bo jego plik laboratorium zawiera "offline = true".</translation>
        </message>
        <message>
            <source>The server does not trust the key of this host.</source>
            <translation>Serwer nie ufa kluczowi tego hosta.</translation>
        </message>
        <message>
            <source>The server finds no nvidia-smi, amd-smi or rocm-smi on this host.</source>
            <translation>Serwer nie znajduje na tym hoście nvidia-smi, amd-smi ani rocm-smi.</translation>
        </message>
        <message>
            <source>The server gives at most %L1 entries at a time. Ask for a shorter period.</source>
            <translation>Serwer podaje naraz do %L1 wpisów. Wybierz krótszy okres.</translation>
        </message>
        <message>
            <source>The server is at its limit of connections, which is %1. Try again later.</source>
            <translation>Serwer osiągnął limit połączeń, który wynosi %1. Spróbuj później.</translation>
        </message>
        <message>
            <source>The server is running on %1.</source>
            <translation>Serwer działa na %1.</translation>
        </message>
        <message>
            <source>The server knows no account %1. Check the spelling.</source>
            <translation>Serwer nie zna konta %1. Sprawdź pisownię.</translation>
        </message>
        <message>
            <source>The server lets you make or change at most %L1 bookings at a time, not %L2.</source>
            <translation>Serwer pozwala utworzyć lub zmienić naraz najwyżej %L1 rezerwacji, a nie %L2.</translation>
        </message>
        <message>
            <source>The server lets you name at most %1 holders and co-holders at a time.</source>
            <translation>Serwer pozwala podać naraz do %1 właścicieli i współwłaścicieli.</translation>
        </message>
        <message>
            <source>The server was reloaded or stopped before it could answer.</source>
            <translation>Serwer przeładowano lub zatrzymano, zanim zdążył odpowiedzieć.</translation>
        </message>
        <message>
            <source>The server's account may not write to terminals there. Add it to the group "tty".</source>
            <translation>Konto serwera nie może tam pisać na terminale. Dodaj je do grupy "tty".</translation>
        </message>
        <message>
            <source>The server's answer is not what TensorHive would give.</source>
            <translation>Odpowiedź serwera nie wygląda na odpowiedź TensorHive.</translation>
        </message>
        <message>
            <source>The server's directory of users does not answer. Try again later, or tell an administrator.</source>
            <translation>Usługa katalogowa serwera nie odpowiada. Spróbuj później albo powiadom administratora.</translation>
        </message>
        <message>
            <source>The server's key, for authorized_keys on each host:</source>
            <translation>Klucz serwera, do authorized_keys na każdym hoście:</translation>
        </message>
        <message>
            <source>The server's lab file has no host %1.</source>
            <translation>W pliku laboratorium serwera nie ma hosta %1.</translation>
        </message>
        <message>
            <source>The server's system has no name for the user id %1. Ask an administrator for an account there.</source>
            <translation>System serwera nie zna nazwy użytkownika o identyfikatorze %1. Poproś administratora o konto na serwerze.</translation>
        </message>
        <message>
            <source>The session %1 could not be closed.</source>
            <translation>Nie udało się zamknąć sesji %1.</translation>
        </message>
        <message>
            <source>The socket's path %1 is over the system's limit of %2 bytes.</source>
            <translation>Ścieżka gniazda %1 przekracza systemowy limit %2 bajtów.</translation>
        </message>
        <message>
            <source>The sources to build one there are missing. Build or install gpudesk again.</source>
            <translation>Brakuje źródeł, aby zbudować go na hoście. Zbuduj lub zainstaluj gpudesk ponownie.</translation>
        </message>
        <message>
            <source>The start</source>
            <translation>Początek</translation>
        </message>
        <message>
            <source>The table that is on view</source>
            <translation>Widoczna tabela</translation>
        </message>
        <message>
            <source>The test e-mail was not sent.</source>
            <translation>Nie udało się wysłać testowego e-maila.</translation>
        </message>
        <message>
            <source>The test message to %1 was not sent. %2</source>
            <translation>Nie wysłano wiadomości testowej do %1. %2</translation>
        </message>
        <message>
            <source>The time of GPU %1 says nothing. %2</source>
            <translation>Czas GPU %1 nie jest miarodajny. %2</translation>
        </message>
        <message>
            <source>The total</source>
            <translation>Suma</translation>
        </message>
        <message>
            <source>The transfer was cancelled.</source>
            <translation>Przesyłanie anulowano.</translation>
        </message>
        <message>
            <source>The two passwords differ.</source>
            <translation>Hasła się różnią.</translation>
        </message>
        <message>
            <source>The unknown key "%1" is ignored. The nearest known key here is "%2".</source>
            <translation>Nieznany klucz „%1” jest pomijany. Najbliższy znany w tym miejscu to „%2”.</translation>
        </message>
        <message>
            <source>The usual environment</source>
            <translation>Zwykłe środowisko</translation>
        </message>
        <message>
            <source>The value is empty</source>
            <translation>Wartość jest pusta</translation>
        </message>
        <message>
            <source>The way there is the ProxyCommand "%1". %2</source>
            <translation>Połączenie prowadzi przez ProxyCommand „%1”. %2</translation>
        </message>
        <message>
            <source>The whole series: %1</source>
            <translation>Cały cykl: %1</translation>
        </message>
        <message>
            <source>The window has to open anew. The benchmark's finished results are kept.</source>
            <translation>Okno musi otworzyć się od nowa. Gotowe wyniki benchmarku zostaną zachowane.</translation>
        </message>
        <message>
            <source>The work cannot continue on other cards either. %1</source>
            <translation>Pracy nie da się też kontynuować na innych kartach. %1</translation>
        </message>
        <message>
            <source>The work was cancelled.</source>
            <translation>Pracę anulowano.</translation>
        </message>
        <message>
            <source>The working folder on the host</source>
            <translation>Katalog roboczy na hoście</translation>
        </message>
        <message>
            <source>The workload most like your kernel</source>
            <translation>Test najbardziej podobny do twojego kernela</translation>
        </message>
        <message>
            <source>Their bookings and running programs are untouched.</source>
            <translation>Rezerwacje i działające programy tej osoby pozostają bez zmian.</translation>
        </message>
        <message>
            <source>Their ids</source>
            <translation>Ich identyfikatory</translation>
        </message>
        <message>
            <source>Their login</source>
            <translation>Login tej osoby</translation>
        </message>
        <message>
            <source>Their login name</source>
            <translation>Login tej osoby</translation>
        </message>
        <message>
            <source>Then run: gpudesk signup %1 --email ADDRESS</source>
            <translation>Potem uruchom: gpudesk signup %1 --email ADRES</translation>
        </message>
        <message>
            <source>There are figures for: %1.</source>
            <translation>Są wyniki dla: %1.</translation>
        </message>
        <message>
            <source>There is no GPU to run a kernel on.</source>
            <translation>Brak GPU, na którym można uruchomić kernel.</translation>
        </message>
        <message>
            <source>There is no booking "%1".</source>
            <translation>Nie ma rezerwacji „%1”.</translation>
        </message>
        <message>
            <source>There is no chart "%1". The charts are: %2.</source>
            <translation>Nie ma wykresu „%1”. Dostępne wykresy: %2.</translation>
        </message>
        <message>
            <source>There is no chart to export. %1</source>
            <translation>Brak wykresu do wyeksportowania. %1</translation>
        </message>
        <message>
            <source>There is no comparison yet.</source>
            <translation>Nie ma jeszcze porównania.</translation>
        </message>
        <message>
            <source>There is no current reading from the server. %1</source>
            <translation>Brak aktualnego odczytu z serwera. %1</translation>
        </message>
        <message>
            <source>There is no display to open the window on. Every command works without one: see gpudesk --help.</source>
            <translation>Brak ekranu, na którym można otworzyć okno. Każde polecenie działa bez niego: zobacz gpudesk --help.</translation>
        </message>
        <message>
            <source>There is no job %1. `gpudesk job list` shows them.</source>
            <translation>Nie ma zadania %1. Listę pokazuje `gpudesk job list`.</translation>
        </message>
        <message>
            <source>There is no kernel to run yet. Start one with New, or open a file.</source>
            <translation>Nie ma jeszcze kernela do uruchomienia. Wybierz „Utwórz” albo otwórz plik.</translation>
        </message>
        <message>
            <source>There is no preset "%1". Choose from: matlab.</source>
            <translation>Nie ma zestawu „%1”. Do wyboru: matlab.</translation>
        </message>
        <message>
            <source>There is no reading from the host</source>
            <translation>Brak odczytu z hosta</translation>
        </message>
        <message>
            <source>There is no reading from: %1.</source>
            <translation>Brak odczytu z: %1.</translation>
        </message>
        <message>
            <source>There is no run "%1".</source>
            <translation>Nie ma pomiaru „%1”.</translation>
        </message>
        <message>
            <source>There is no speedup to start from. It takes a workload that was verified both on the CPU and on a device.</source>
            <translation>Brak przyspieszenia, od którego można zacząć. Potrzebny jest test zweryfikowany zarówno na CPU, jak i na urządzeniu.</translation>
        </message>
        <message>
            <source>There is no terminal to ask for it in.</source>
            <translation>Brak terminala, w którym można o to zapytać.</translation>
        </message>
        <message>
            <source>There is no terminal to ask for the password in. Use --password-stdin.</source>
            <translation>Brak terminala, w którym można zapytać o hasło. Użyj --password-stdin.</translation>
        </message>
        <message>
            <source>There is no workload "%1". The nearest name is "%2".</source>
            <translation>Nie ma testu „%1”. Najbliższa nazwa to „%2”.</translation>
        </message>
        <message>
            <source>There is nothing new to import.</source>
            <translation>Nie ma nic nowego do zaimportowania.</translation>
        </message>
        <message>
            <source>There is nothing to redo.</source>
            <translation>Nie ma czego ponowić.</translation>
        </message>
        <message>
            <source>There is nothing to undo.</source>
            <translation>Nie ma czego cofnąć.</translation>
        </message>
        <message>
            <source>These GPUs of each host. Default: all</source>
            <translation>Te GPU na każdym hoście. Domyślnie: wszystkie</translation>
        </message>
        <message>
            <source>These are the latest %L1 entries. --limit shows more.</source>
            <translation>To tylko najnowsze wpisy (%L1). Więcej pokaże --limit.</translation>
        </message>
        <message>
            <source>These records are kept at the server. They show again when it answers.</source>
            <translation>Te dane przechowuje serwer. Pojawią się znowu, gdy odpowie.</translation>
        </message>
        <message>
            <source>These two loops are the customary measure of memory bandwidth, and so the ceiling for every kernel that does little with each number. The triad does arithmetic and the copy does none, yet both move about as many bytes a second: the processor or card is waiting for memory either way. Sweep the size to see how much work it takes to keep a GPU busy. Small arrays are done before the launch is paid for.</source>
            <translation>Te dwie pętle to zwyczajowa miara przepustowości pamięci, a więc pułap dla każdego kernela, który niewiele robi z każdą liczbą. Triada wykonuje działania, a kopiowanie nie, jednak oba przesyłają mniej więcej tyle samo bajtów na sekundę: procesor lub karta i tak czeka na pamięć. Uruchom serię rozmiarów, aby zobaczyć, ile pracy trzeba, żeby zająć GPU. Małe tablice kończą się, zanim zwróci się koszt uruchomienia.</translation>
        </message>
        <message>
            <source>They are removed from your keyring. Open connections stay.</source>
            <translation>Zostaną usunięte z pęku kluczy. Otwarte połączenia pozostaną.</translation>
        </message>
        <message>
            <source>They can neither book nor run benchmarks, and are told the reason. Their bookings and their running work stay.</source>
            <translation>Ta osoba nie będzie mogła rezerwować ani uruchamiać benchmarków i pozna powód. Jej rezerwacje i trwające obliczenia pozostaną.</translation>
        </message>
        <message>
            <source>They stay open unless you select and close them.</source>
            <translation>Pozostaną otwarte, chyba że je zaznaczysz i zamkniesz.</translation>
        </message>
        <message>
            <source>They will read: %1</source>
            <translation>Ta osoba przeczyta: %1</translation>
        </message>
        <message>
            <source>This address is not https, so your password crosses the network unencrypted.</source>
            <translation>Ten adres nie używa https, więc twoje hasło idzie przez sieć bez szyfrowania.</translation>
        </message>
        <message>
            <source>This calendar is old: it is from %1, %2 ago. Nothing can be booked or changed until the server answers.</source>
            <translation>Ten kalendarz jest nieaktualny: pochodzi z %1 (%2 temu). Dopóki serwer nie odpowie, nie można niczego rezerwować ani zmieniać.</translation>
        </message>
        <message>
            <source>This cannot be undone.</source>
            <translation>Tego nie można cofnąć.</translation>
        </message>
        <message>
            <source>This chart needs %1 at several sizes. Run it with a sweep: gpudesk bench %2 --sweep</source>
            <translation>Ten wykres wymaga testu %1 przy kilku rozmiarach. Uruchom serię rozmiarów: gpudesk bench %2 --sweep</translation>
        </message>
        <message>
            <source>This chart needs a kernel that ran on a CUDA or OpenCL device, such as: gpudesk bench matmul</source>
            <translation>Ten wykres wymaga kernela uruchomionego na urządzeniu CUDA lub OpenCL, np.: gpudesk bench matmul</translation>
        </message>
        <message>
            <source>This chart needs a workload that ran on several devices at once. Choose several cards of one host, as in: gpudesk bench matmul --gpus 0,1</source>
            <translation>Ten wykres wymaga testu uruchomionego na kilku urządzeniach naraz. Wybierz kilka kart jednego hosta, np.: gpudesk bench matmul --gpus 0,1</translation>
        </message>
        <message>
            <source>This chart would be too small to read. Give it at least %1x%2 pixels.</source>
            <translation>Ten wykres byłby za mały, by go odczytać. Potrzebuje co najmniej %1x%2 pikseli.</translation>
        </message>
        <message>
            <source>This computer</source>
            <translation>Ten komputer</translation>
        </message>
        <message>
            <source>This computer.</source>
            <translation>Ten komputer.</translation>
        </message>
        <message>
            <source>This date: %1</source>
            <translation>Ten termin: %1</translation>
        </message>
        <message>
            <source>This gpudesk speaks version %1 of the protocol, and the server version %2. Ask an administrator to update gpudesk-server.</source>
            <translation>Ten gpudesk używa protokołu w wersji %1, a serwer w wersji %2. Poproś administratora o aktualizację programu gpudesk-server.</translation>
        </message>
        <message>
            <source>This gpudesk speaks version %1 of the protocol, and the server version %2. Update gpudesk.</source>
            <translation>Ten gpudesk używa protokołu w wersji %1, a serwer w wersji %2. Zaktualizuj gpudesk.</translation>
        </message>
        <message>
            <source>This host has no name. Add a line such as name = "gpu1".</source>
            <translation>Ten host nie ma nazwy. Dodaj wiersz taki jak name = "gpu1".</translation>
        </message>
        <message>
            <source>This host is closed to you.</source>
            <translation>Ten host jest dla ciebie zamknięty.</translation>
        </message>
        <message>
            <source>This host's NVRTC no longer compiles for %1.</source>
            <translation>NVRTC na tym hoście nie kompiluje już dla %1.</translation>
        </message>
        <message>
            <source>This is for the lab's administrators, and %1 is not one.</source>
            <translation>To funkcja dla administratorów laboratorium, a %1 do nich nie należy.</translation>
        </message>
        <message>
            <source>This is no GPU: OpenCL ran on the processor, against the CPU versions.</source>
            <translation>To nie jest GPU: OpenCL działał na procesorze i porównano go z wersjami na CPU.</translation>
        </message>
        <message>
            <source>This is not a message of gpudesk's protocol. %1</source>
            <translation>To nie jest komunikat protokołu gpudesk. %1</translation>
        </message>
        <message>
            <source>This is one booking of a series. --occurrence or --series means more of it.</source>
            <translation>To jedna rezerwacja z cyklu. Aby objąć ich więcej, dodaj --occurrence lub --series.</translation>
        </message>
        <message>
            <source>This is only what concerns %1. Administrators see everybody's.</source>
            <translation>To tylko dane dotyczące użytkownika %1. Administratorzy widzą dane wszystkich.</translation>
        </message>
        <message>
            <source>This is the demo: no host was contacted. Who answers, which GPUs are free and the versions are simulated. No kernel was run, and no speed was measured.</source>
            <translation>To demo: nie łączono się z żadnym hostem. Odpowiedzi hostów, zajętość GPU i wersje są symulowane. Nie uruchomiono żadnego kernela i nie mierzono szybkości.</translation>
        </message>
        <message>
            <source>This is the kind of work that suits a GPU best: the paths are independent, and almost nothing goes in or comes out, so the speedup survives the transfers. The random numbers come from Philox, which scrambles a counter instead of stepping a state. Any thread can therefore make any path's numbers, and every device simulates the very same paths. Most of the work is on integers, or is logarithms, roots and sines, which a GPU has in hardware; so the share of the floating-point peak is only a rough guide. Remember that one more digit of the price takes a hundred times the paths.</source>
            <translation>Taka praca najbardziej odpowiada GPU: trajektorie są niezależne, a danych wejściowych i wyjściowych prawie nie ma, więc transfery nie odbierają przyspieszenia. Liczby losowe daje Philox, który miesza bity licznika, zamiast przechodzić przez kolejne stany. Dowolny wątek może więc wygenerować liczby dowolnej trajektorii, a każde urządzenie symuluje dokładnie te same trajektorie. Większość pracy to działania na liczbach całkowitych oraz logarytmy, pierwiastki i sinusy, które GPU ma w sprzęcie, więc odniesienie do szczytowej wydajności zmiennoprzecinkowej jest tylko orientacyjne. Pamiętaj, że jedna cyfra ceny więcej wymaga stukrotnie więcej trajektorii.</translation>
        </message>
        <message>
            <source>This lab books through %1, which has no bans.</source>
            <translation>To laboratorium rezerwuje przez %1, gdzie nie ma blokad.</translation>
        </message>
        <message>
            <source>This lab books through %1, which has no classes.</source>
            <translation>To laboratorium rezerwuje przez %1, gdzie nie ma zajęć.</translation>
        </message>
        <message>
            <source>This lab books through %1, which has no co-holders.</source>
            <translation>To laboratorium rezerwuje przez %1, gdzie nie ma współwłaścicieli.</translation>
        </message>
        <message>
            <source>This lab books through %1, which has no maintenance windows.</source>
            <translation>To laboratorium rezerwuje przez %1, gdzie nie ma przerw serwisowych.</translation>
        </message>
        <message>
            <source>This lab books through %1, which keeps no log of changes.</source>
            <translation>To laboratorium rezerwuje przez %1, gdzie nie ma dziennika zmian.</translation>
        </message>
        <message>
            <source>This lab books through TensorHive, and you are not logged in there. Log in from the window, or with gpudesk login.</source>
            <translation>To laboratorium rezerwuje przez TensorHive, a nie zalogowano się tam. Zaloguj się w oknie albo poleceniem gpudesk login.</translation>
        </message>
        <message>
            <source>This lab books through TensorHive. Log in there to see and make bookings.</source>
            <translation>To laboratorium rezerwuje przez TensorHive. Zaloguj się tam, aby widzieć i tworzyć rezerwacje.</translation>
        </message>
        <message>
            <source>This lab does not book through TensorHive, so there is no account to use. A lab file names the server under [bookings].</source>
            <translation>To laboratorium nie rezerwuje przez TensorHive, więc nie ma tu konta do użycia. Serwer podaje się w pliku laboratorium, w sekcji [bookings].</translation>
        </message>
        <message>
            <source>This lab has no host %1.</source>
            <translation>To laboratorium nie ma hosta %1.</translation>
        </message>
        <message>
            <source>This lab's bookings are kept on a server. Import the history with a lab file that names none in [bookings]. An administrator can then move that ledger into a gpudesk-server with `gpudesk-server adopt`.</source>
            <translation>Rezerwacje tego laboratorium są na serwerze. Zaimportuj historię z plikiem laboratorium, który nie wskazuje serwera w [bookings]. Administrator może potem przenieść ten rejestr na serwer poleceniem `gpudesk-server adopt`.</translation>
        </message>
        <message>
            <source>This month</source>
            <translation>Ten miesiąc</translation>
        </message>
        <message>
            <source>This part of the change could not be undone:</source>
            <translation>Tej części zmiany nie udało się cofnąć:</translation>
        </message>
        <message>
            <source>This repeats an earlier run with its own options, not those above.</source>
            <translation>To powtórzenie wcześniejszego pomiaru z jego własnymi opcjami, a nie z tymi powyżej.</translation>
        </message>
        <message>
            <source>This replaces the CUDA_VISIBLE_DEVICES=%1 of your login.</source>
            <translation>Zastępuje to CUDA_VISIBLE_DEVICES=%1 ustawiane przy logowaniu.</translation>
        </message>
        <message>
            <source>This replaces the ban that is in force until %1.</source>
            <translation>Ta blokada zastąpi obecną, która trwa do %1.</translation>
        </message>
        <message>
            <source>This run has no energy readings. They take an NVIDIA card, and a run without --quick: gpudesk bench %1</source>
            <translation>Ten pomiar nie ma odczytów energii. Wymagają karty NVIDIA i pomiaru bez --quick: gpudesk bench %1</translation>
        </message>
        <message>
            <source>This run is from the file %1. Import it to keep it.</source>
            <translation>Ten pomiar pochodzi z pliku %1. Zaimportuj go, aby go zachować.</translation>
        </message>
        <message>
            <source>This run was sent to a cluster earlier. Its results are collected now.</source>
            <translation>Ten pomiar wysłano wcześniej do klastra. Trwa odbieranie jego wyników.</translation>
        </message>
        <message>
            <source>This size hardly occupies the fastest card, so larger problems may rank differently.</source>
            <translation>Ten rozmiar ledwie obciąża najszybszą kartę, więc dla większych problemów kolejność może być inna.</translation>
        </message>
        <message>
            <source>This size needs %1 of memory on the device, which has %2 free.</source>
            <translation>Ten rozmiar wymaga %1 pamięci urządzenia, a wolne jest %2.</translation>
        </message>
        <message>
            <source>This size needs %1 of memory on the host, which has %2 free.</source>
            <translation>Ten rozmiar wymaga %1 pamięci hosta, a wolne jest %2.</translation>
        </message>
        <message>
            <source>This was a dry run. Nothing was written.</source>
            <translation>To była tylko próba. Niczego nie zapisano.</translation>
        </message>
        <message>
            <source>Threads</source>
            <translation>Wątki</translation>
        </message>
        <message>
            <source>Threads: %1 · %2</source>
            <translation>Wątki: %1 · %2</translation>
        </message>
        <message>
            <source>Three months</source>
            <translation>Trzy miesiące</translation>
        </message>
        <message>
            <source>Three pixels in four escape after a few steps, and the rest take all 512. The threads of a warp, like the lanes of a processor's vector, move together and wait for their slowest pixel. That is called divergence, and it costs most in small images, where neighbours differ more: sweep the size and watch the share of the peak grow. Almost nothing goes to the card, yet a fast one takes longer to send the picture back than to draw it. On the set's edge the last bit of rounding decides a count, so two right versions need not agree in every pixel.</source>
            <translation>Trzy na cztery piksele uciekają po kilku krokach, a reszta wykonuje wszystkie 512. Wątki warpa, tak jak elementy wektora w procesorze, idą razem i czekają na najwolniejszy piksel. Nazywa się to dywergencją i najwięcej kosztuje w małych obrazach, gdzie sąsiedzi bardziej się różnią: uruchom serię rozmiarów i zobacz, jak rośnie wykorzystanie wydajności szczytowej. Na kartę nie trafia prawie nic, a mimo to szybka karta dłużej odsyła obraz, niż go rysuje. Na brzegu zbioru o liczbie kroków decyduje ostatni bit zaokrąglenia, więc dwie poprawne wersje nie muszą zgadzać się w każdym pikselu.</translation>
        </message>
        <message>
            <source>Throttled</source>
            <translation>Dławienie</translation>
        </message>
        <message>
            <source>Time &amp;limit</source>
            <translation>&amp;Limit czasu</translation>
        </message>
        <message>
            <source>Time by size</source>
            <translation>Czas a rozmiar</translation>
        </message>
        <message>
            <source>Time limit on kernels</source>
            <translation>Limit czasu kerneli</translation>
        </message>
        <message>
            <source>Time of each device's fastest version (log scale)</source>
            <translation>Czas najszybszej wersji na każdym urządzeniu (skala log.)</translation>
        </message>
        <message>
            <source>Time that has elapsed cannot be given back.</source>
            <translation>Czasu, który już upłynął, nie można oddać.</translation>
        </message>
        <message>
            <source>Timer step</source>
            <translation>Rozdzielczość zegara</translation>
        </message>
        <message>
            <source>Times are ISO 8601 (no offset: the lab's zone) or "now". Durations are 90m, 36h or 3d.
Exit status: 0 done, 1 failed, 2 bad arguments or file, 3 refused by a rule.</source>
            <translation>Czas podaje się w ISO 8601 (bez przesunięcia: strefa laboratorium) lub jako "now". Długości to np. 90m, 36h lub 3d.
Kod wyjścia: 0 wykonano, 1 błąd, 2 złe argumenty lub plik, 3 odmowa na podstawie zasady.</translation>
        </message>
        <message>
            <source>Times are in %1</source>
            <translation>Godziny w strefie %1</translation>
        </message>
        <message>
            <source>Times are in %1.</source>
            <translation>Godziny w strefie %1.</translation>
        </message>
        <message>
            <source>Times are in %1. This message was sent automatically by gpudesk.</source>
            <translation>Godziny w strefie %1. Tę wiadomość wysłał automatycznie gpudesk.</translation>
        </message>
        <message>
            <source>Times are in %1. To book one:</source>
            <translation>Godziny w strefie %1. Aby zarezerwować:</translation>
        </message>
        <message>
            <source>Times are in the lab's zone, %1.</source>
            <translation>Godziny w strefie laboratorium, %1.</translation>
        </message>
        <message>
            <source>Times as fast as the best CPU version (log scale)</source>
            <translation>Przyspieszenie względem najlepszej wersji na CPU (skala log.)</translation>
        </message>
        <message>
            <source>Times as fast as the best CPU version, for the best single device (log scale)</source>
            <translation>Przyspieszenie najlepszego pojedynczego urządzenia względem najlepszej wersji na CPU (skala log.)</translation>
        </message>
        <message>
            <source>Times as fast as the first device alone, kernel only</source>
            <translation>Przyspieszenie względem samego pierwszego urządzenia, sam kernel</translation>
        </message>
        <message>
            <source>Title</source>
            <translation>Tytuł</translation>
        </message>
        <message>
            <source>To approve exactly this, add: --digest %1</source>
            <translation>Aby zatwierdzić dokładnie to, dodaj: --digest %1</translation>
        </message>
        <message>
            <source>To choose another lab file, use "Set up the lab" or gpudesk setup --open FILE.</source>
            <translation>Aby wybrać inny plik laboratorium, użyj przycisku „Konfiguracja” albo gpudesk setup --open PLIK.</translation>
        </message>
        <message>
            <source>To close one, with all that runs in it: gpudesk leaving %1 --close SESSION</source>
            <translation>Aby zamknąć sesję ze wszystkim, co w niej działa: gpudesk leaving %1 --close SESJA</translation>
        </message>
        <message>
            <source>To end one: gpudesk kill %1 PID</source>
            <translation>Aby zakończyć proces: gpudesk kill %1 PID</translation>
        </message>
        <message>
            <source>To jump through when hosts cannot be reached directly</source>
            <translation>Host pośredni, gdy z hostami nie da się połączyć bezpośrednio</translation>
        </message>
        <message>
            <source>To keep the GPU, and to show others for how long you need it, you can book it:</source>
            <translation>Aby zachować GPU i pokazać innym, jak długo go potrzebujesz, możesz je zarezerwować:</translation>
        </message>
        <message>
            <source>To look again: gpudesk leaving %1</source>
            <translation>Aby sprawdzić ponownie: gpudesk leaving %1</translation>
        </message>
        <message>
            <source>To put it on another card: gpudesk import FILE --card %1=HOST:INDEX</source>
            <translation>Aby przenieść ją na inną kartę: gpudesk import PLIK --card %1=HOST:NUMER</translation>
        </message>
        <message>
            <source>To see the processes:</source>
            <translation>Aby zobaczyć procesy:</translation>
        </message>
        <message>
            <source>To use other hosts or devices, tick them here first.</source>
            <translation>Aby użyć innych hostów lub urządzeń, najpierw je tutaj zaznacz.</translation>
        </message>
        <message>
            <source>To use the running service's credential from outside it, set %1.</source>
            <translation>Aby użyć poświadczenia działającej usługi spoza niej, ustaw %1.</translation>
        </message>
        <message>
            <source>Today</source>
            <translation>Dziś</translation>
        </message>
        <message>
            <source>Too few runs are stored.</source>
            <translation>Zapisano za mało pomiarów.</translation>
        </message>
        <message>
            <source>Too few runs on %1 are stored.</source>
            <translation>Zapisano za mało pomiarów z hosta %1.</translation>
        </message>
        <message>
            <source>Too few samples were kept.</source>
            <translation>Zachowano za mało próbek.</translation>
        </message>
        <message>
            <source>Too hot</source>
            <translation>Przegrzanie</translation>
        </message>
        <message>
            <source>Total</source>
            <translation>Razem</translation>
        </message>
        <message>
            <source>Trust a key only if the lab's administrator gives you the same fingerprint.</source>
            <translation>Zaufaj kluczowi tylko wtedy, gdy administrator laboratorium poda ci ten sam odcisk.</translation>
        </message>
        <message>
            <source>Trust the ticked keys</source>
            <translation>Zaufaj zaznaczonym kluczom</translation>
        </message>
        <message>
            <source>Trust this key</source>
            <translation>Zaufaj temu kluczowi</translation>
        </message>
        <message>
            <source>Try again</source>
            <translation>Spróbuj ponownie</translation>
        </message>
        <message>
            <source>Tuned</source>
            <translation>Zoptymalizowana</translation>
        </message>
        <message>
            <source>Turn off</source>
            <translation>Wyłącz</translation>
        </message>
        <message>
            <source>Twelve months</source>
            <translation>Dwanaście miesięcy</translation>
        </message>
        <message>
            <source>Twice the bodies are four times the work but only twice the data, so transfers hardly count and the speedup comes close to the ratio of the two peaks. Nothing reaches its peak, which assumes that every instruction is a multiply-add: on a GPU, the 20 operations of a pair take 13 instructions, which allows 77 %. The naive version pays for an exactly rounded division and square root, loads a body for every pair, and has too few threads for a large card. Sweep the size to see how many bodies it takes to fill one.</source>
            <translation>Dwa razy więcej ciał to cztery razy więcej pracy, ale tylko dwa razy więcej danych, więc transfery prawie się nie liczą, a przyspieszenie zbliża się do stosunku obu wydajności szczytowych. Żadna wersja nie osiąga szczytu, bo ten zakłada, że każda instrukcja to mnożenie z dodawaniem: na GPU 20 operacji jednej pary zajmuje 13 instrukcji, co pozwala na 77 %. Wersja naiwna płaci za dokładnie zaokrąglane dzielenie i pierwiastek, wczytuje ciało dla każdej pary i ma za mało wątków jak na dużą kartę. Uruchom serię rozmiarów, aby zobaczyć, ile ciał trzeba, żeby ją wypełnić.</translation>
        </message>
        <message>
            <source>Two 10,000 x 10,000 double matrices, with and without bringing the product back</source>
            <translation>Dwie macierze double 10 000 x 10 000, z pobraniem iloczynu i bez</translation>
        </message>
        <message>
            <source>Two runs, hosts or devices: faster, slower or within noise</source>
            <translation>Dwa pomiary, hosty lub urządzenia: szybciej, wolniej czy w granicach szumu</translation>
        </message>
        <message>
            <source>Two uploads have the same name, %1.</source>
            <translation>Dwie wysyłane pozycje mają tę samą nazwę, %1.</translation>
        </message>
        <message>
            <source>U&amp;nban…</source>
            <translation>&amp;Odblokuj…</translation>
        </message>
        <message>
            <source>UUID</source>
            <translation>UUID</translation>
        </message>
        <message>
            <source>Unannounced work</source>
            <translation>Niezapowiedziana praca</translation>
        </message>
        <message>
            <source>Unban</source>
            <translation>Odblokuj</translation>
        </message>
        <message>
            <source>Unbooked</source>
            <translation>Bez rezerwacji</translation>
        </message>
        <message>
            <source>Uncorrected ECC errors in the card's life: %1, but none since the driver was loaded.</source>
            <translation>Nieskorygowane błędy ECC w całej historii karty: %1, ale żadnego od załadowania sterownika.</translation>
        </message>
        <message>
            <source>Uncorrected ECC errors since the driver was loaded: %1. Results may be wrong. Tell the host's administrator.</source>
            <translation>Nieskorygowane błędy ECC od załadowania sterownika: %1. Wyniki mogą być błędne. Zgłoś to administratorowi hosta.</translation>
        </message>
        <message>
            <source>Under maintenance by %1.</source>
            <translation>Trwa serwis: %1.</translation>
        </message>
        <message>
            <source>Undo</source>
            <translation>Cofnij</translation>
        </message>
        <message>
            <source>Undo or redo</source>
            <translation>Cofnij lub ponów</translation>
        </message>
        <message>
            <source>Undone. %1</source>
            <translation>Cofnięto. %1</translation>
        </message>
        <message>
            <source>Unfold all</source>
            <translation>Rozwiń wszystko</translation>
        </message>
        <message>
            <source>Uni&amp;x group</source>
            <translation>Grupa &amp;uniksowa</translation>
        </message>
        <message>
            <source>Unified addressing</source>
            <translation>Jednolita adresacja</translation>
        </message>
        <message>
            <source>Unit</source>
            <translation>Jednostka</translation>
        </message>
        <message>
            <source>Unknown</source>
            <translation>Nieznany stan</translation>
        </message>
        <message>
            <source>Unknown keys</source>
            <translation>Nieznane klucze</translation>
        </message>
        <message>
            <source>Unless work starts there, the booking will be released at %1.</source>
            <translation>Jeśli obliczenia się nie zaczną, rezerwacja zostanie zwolniona: %1.</translation>
        </message>
        <message>
            <source>Unlock the key %1</source>
            <translation>Odblokuj klucz %1</translation>
        </message>
        <message>
            <source>Unmatched in %1, by size, version or kind of device: %2 of %3.</source>
            <translation>Wyniki %1 bez odpowiednika co do rozmiaru, wersji lub rodzaju urządzenia: %2 (%3).</translation>
        </message>
        <message>
            <source>Unobserved</source>
            <translation>Bez odczytu</translation>
        </message>
        <message>
            <source>Unreachable</source>
            <translation>Nieosiągalny</translation>
        </message>
        <message>
            <source>Unsaved kernel</source>
            <translation>Niezapisany kernel</translation>
        </message>
        <message>
            <source>Until</source>
            <translation>Do</translation>
        </message>
        <message>
            <source>Up</source>
            <translation>W górę</translation>
        </message>
        <message>
            <source>Up %1, kernel %2, back %3</source>
            <translation>Wysłanie %1, kernel %2, pobranie %3</translation>
        </message>
        <message>
            <source>Up for</source>
            <translation>Czas pracy</translation>
        </message>
        <message>
            <source>Upload</source>
            <translation>Do wysłania</translation>
        </message>
        <message>
            <source>Upload &amp;nothing</source>
            <translation>&amp;Niczego nie wysyłaj</translation>
        </message>
        <message>
            <source>Upload with the job</source>
            <translation>Wyślij razem z zadaniem</translation>
        </message>
        <message>
            <source>Upload…</source>
            <translation>Wyślij…</translation>
        </message>
        <message>
            <source>Usage</source>
            <comment>of a command</comment>
            <translation>Użycie</translation>
        </message>
        <message>
            <source>Use</source>
            <translation>Użycie</translation>
        </message>
        <message>
            <source>Use it now</source>
            <translation>Użyj teraz</translation>
        </message>
        <message>
            <source>Use the arrows, then press Enter, or Esc to abort.</source>
            <translation>Użyj strzałek i naciśnij Enter albo Esc, aby przerwać.</translation>
        </message>
        <message>
            <source>Use this gpudesk-server from now on; "" for none</source>
            <translation>Używaj odtąd tego serwera gpudesk-server; "" oznacza żadnego</translation>
        </message>
        <message>
            <source>Use this lab file from now on; "" for none</source>
            <translation>Używaj odtąd tego pliku laboratorium; "" oznacza żadnego</translation>
        </message>
        <message>
            <source>Used</source>
            <translation>Wykorzystane</translation>
        </message>
        <message>
            <source>Used by %1, and booked for %2.</source>
            <translation>Używa go: %1. Rezerwacja: %2.</translation>
        </message>
        <message>
            <source>Used by %1, though it is booked for %2.</source>
            <translation>Używa go: %1, choć jest zarezerwowane: %2.</translation>
        </message>
        <message>
            <source>Used by %1, though nobody has booked it.</source>
            <translation>Używa go: %1, choć nikt go nie zarezerwował.</translation>
        </message>
        <message>
            <source>Used by %1.</source>
            <translation>Używa go: %1.</translation>
        </message>
        <message>
            <source>Used by a non-holder</source>
            <translation>Używa go ktoś inny</translation>
        </message>
        <message>
            <source>Used without a booking</source>
            <translation>Używane bez rezerwacji</translation>
        </message>
        <message>
            <source>Used, idle and unobserved add up to the booked time.</source>
            <translation>Czas wykorzystany, bezczynny i bez odczytu sumują się do zarezerwowanego.</translation>
        </message>
        <message>
            <source>User</source>
            <translation>Użytkownik</translation>
        </message>
        <message>
            <source>Using the calendar</source>
            <translation>Obsługa kalendarza</translation>
        </message>
        <message>
            <source>Value</source>
            <translation>Wartość</translation>
        </message>
        <message>
            <source>Vector instructions</source>
            <translation>Instrukcje wektorowe</translation>
        </message>
        <message>
            <source>Vendor</source>
            <translation>Producent</translation>
        </message>
        <message>
            <source>Verdict</source>
            <translation>Ocena</translation>
        </message>
        <message>
            <source>Version</source>
            <translation>Wersja</translation>
        </message>
        <message>
            <source>Versions and findings</source>
            <translation>Wersje i wnioski</translation>
        </message>
        <message>
            <source>Versions at %1</source>
            <translation>Wersje przy %1</translation>
        </message>
        <message>
            <source>Versions: %1</source>
            <translation>Wersje: %1</translation>
        </message>
        <message>
            <source>Via %1</source>
            <translation>Przez %1</translation>
        </message>
        <message>
            <source>View of the results</source>
            <translation>Widok wyników</translation>
        </message>
        <message>
            <source>WHEN|WHO| ID|HOLDER|WHAT</source>
            <translation>KIEDY|KTO| ID|WŁAŚCICIEL|CO</translation>
        </message>
        <message>
            <source>WORKLOAD| SIZE|VERSION|DEVICE| MEDIAN| RATE| SPEEDUP| WITH TRANSFERS|ANSWER</source>
            <translation>TEST| ROZMIAR|WERSJA|URZĄDZENIE| MEDIANA| WYDAJNOŚĆ| PRZYSPIESZENIE| Z TRANSFERAMI|WYNIK</translation>
        </message>
        <message>
            <source>WRONG</source>
            <translation>BŁĘDNY</translation>
        </message>
        <message>
            <source>WRONG ANSWER</source>
            <translation>BŁĘDNY WYNIK</translation>
        </message>
        <message>
            <source>Wait for benchmarks that run in a cluster</source>
            <translation>Zaczekaj na benchmarki działające w klastrze</translation>
        </message>
        <message>
            <source>Waiting</source>
            <translation>Oczekuje</translation>
        </message>
        <message>
            <source>Waiting for another build of the runner for %1</source>
            <translation>Oczekiwanie na inne budowanie runnera dla %1</translation>
        </message>
        <message>
            <source>Waiting jobs could not follow their bookings. %1</source>
            <translation>Oczekujących zadań nie udało się przenieść za rezerwacjami. %1</translation>
        </message>
        <message>
            <source>Warning: %1</source>
            <translation>Ostrzeżenie: %1</translation>
        </message>
        <message>
            <source>Warp size (SIMD width)</source>
            <translation>Rozmiar warpa (szerokość SIMD)</translation>
        </message>
        <message>
            <source>Week</source>
            <translation>Tydzień</translation>
        </message>
        <message>
            <source>Weekly, up to and including that day</source>
            <translation>Co tydzień, do tego dnia włącznie</translation>
        </message>
        <message>
            <source>Weeks between dates</source>
            <translation>Tygodnie między terminami</translation>
        </message>
        <message>
            <source>Welcome. So far gpudesk knows only this computer. Add your lab's hosts or open its lab file, or start with --demo to look around an example.</source>
            <translation>Witaj. Na razie gpudesk zna tylko ten komputer. Dodaj hosty swojego laboratorium lub otwórz jego plik albo uruchom program z --demo, aby obejrzeć przykład.</translation>
        </message>
        <message>
            <source>What</source>
            <translation>Opis</translation>
        </message>
        <message>
            <source>What I am already using</source>
            <translation>To, czego już używam</translation>
        </message>
        <message>
            <source>What a measured speedup gives your whole program</source>
            <translation>Co zmierzone przyspieszenie daje całemu programowi</translation>
        </message>
        <message>
            <source>What answers at %1 is not TensorHive. See what a browser shows there: the lab file needs the address that opens it.</source>
            <translation>Pod adresem %1 nie odpowiada TensorHive. Sprawdź, co pokazuje tam przeglądarka: plik laboratorium potrzebuje adresu, który go otwiera.</translation>
        </message>
        <message>
            <source>What is new or changed</source>
            <translation>Co jest nowe lub zmienione</translation>
        </message>
        <message>
            <source>What it asks for is in use.</source>
            <translation>Zasoby, o które prosi, są zajęte.</translation>
        </message>
        <message>
            <source>What it has not saved is lost. Its log and its files stay.</source>
            <translation>To, czego nie zapisało, przepadnie. Log i pliki pozostaną.</translation>
        </message>
        <message>
            <source>What it is for</source>
            <translation>Cel rezerwacji</translation>
        </message>
        <message>
            <source>What the host has reported</source>
            <translation>Dane zgłoszone przez host</translation>
        </message>
        <message>
            <source>What they are told</source>
            <translation>Co zostanie jej przekazane</translation>
        </message>
        <message>
            <source>What was there is now in %1.</source>
            <translation>Poprzednia zawartość jest teraz w %1.</translation>
        </message>
        <message>
            <source>Whatever you still run on them is ended.</source>
            <translation>Wszystko, co jeszcze na nich działa, zostanie zakończone.</translation>
        </message>
        <message>
            <source>When</source>
            <translation>Kiedy</translation>
        </message>
        <message>
            <source>Where a booking is required, make one without asking</source>
            <translation>Tam, gdzie rezerwacja jest wymagana, zrób ją bez pytania</translation>
        </message>
        <message>
            <source>Where a booking is required, make one, and release it after</source>
            <translation>Tam, gdzie rezerwacja jest wymagana, zrób ją, a potem zwolnij</translation>
        </message>
        <message>
            <source>Where the noise reaches 1×, the two cannot be told apart.</source>
            <translation>Tam, gdzie szum sięga 1×, nie da się ich rozróżnić.</translation>
        </message>
        <message>
            <source>Where the time goes</source>
            <translation>Podział czasu</translation>
        </message>
        <message>
            <source>Where the work could continue</source>
            <translation>Gdzie można kontynuować pracę</translation>
        </message>
        <message>
            <source>Where the work could continue:</source>
            <translation>Gdzie można kontynuować pracę:</translation>
        </message>
        <message>
            <source>Where to run</source>
            <translation>Gdzie uruchomić</translation>
        </message>
        <message>
            <source>Whether this happened is not known, so look at the bookings:</source>
            <translation>Nie wiadomo, czy to się wykonało, więc sprawdź rezerwacje:</translation>
        </message>
        <message>
            <source>Who</source>
            <translation>Kto</translation>
        </message>
        <message>
            <source>Who else may use and change it</source>
            <translation>Kto jeszcze może z niej korzystać i ją zmieniać</translation>
        </message>
        <message>
            <source>Whose bookings</source>
            <translation>Czyje rezerwacje</translation>
        </message>
        <message>
            <source>Widest 2D image</source>
            <translation>Najszerszy obraz 2D</translation>
        </message>
        <message>
            <source>With</source>
            <translation>Wymagania</translation>
        </message>
        <message>
            <source>With %1 the uploads are over the limit of %2 MiB. Copy large data to the host beforehand.</source>
            <translation>Razem z %1 wysyłane pliki przekraczają limit %2 MiB. Duże dane skopiuj na host wcześniej.</translation>
        </message>
        <message>
            <source>With --script, the command is in the script.</source>
            <translation>Przy --script polecenie jest w skrypcie.</translation>
        </message>
        <message>
            <source>With a kernel %1 as fast</source>
            <translation>Z kernelem szybszym %1</translation>
        </message>
        <message>
            <source>With gather</source>
            <translation>Z gather</translation>
        </message>
        <message>
            <source>With gather(C), which brings it back: %1.</source>
            <translation>Z gather(C), które pobiera wynik: %1.</translation>
        </message>
        <message>
            <source>With none ticked: the GPU that you have booked, else the first that nobody has. Several also run together.</source>
            <translation>Bez zaznaczenia: twoje zarezerwowane GPU, a bez rezerwacji pierwsze wolne. Kilka zaznaczonych liczy osobno i razem.</translation>
        </message>
        <message>
            <source>With transfers</source>
            <translation>Z transferami</translation>
        </message>
        <message>
            <source>With transfers it is %1.</source>
            <translation>Z transferami wynosi %1.</translation>
        </message>
        <message>
            <source>With transfers, %1 beats the CPU at every size, from n = %2.</source>
            <translation>Z transferami %1 wygrywa z CPU przy każdym rozmiarze, od n = %2.</translation>
        </message>
        <message>
            <source>With transfers, %1 breaks even between n = %2 and %3.</source>
            <translation>Z transferami %1 zaczyna się opłacać między n = %2 a %3.</translation>
        </message>
        <message>
            <source>With transfers, %1 is still faster on the CPU at n = %2.</source>
            <translation>Z transferami %1 jest wciąż szybszy na CPU przy n = %2.</translation>
        </message>
        <message>
            <source>With transfers: %1</source>
            <translation>Z transferami: %1</translation>
        </message>
        <message>
            <source>Withdraw a booking before its start</source>
            <translation>Anuluj rezerwację przed jej początkiem</translation>
        </message>
        <message>
            <source>Withdraw or end a job, or release reserved nodes</source>
            <translation>Wycofaj lub zakończ zadanie albo zwolnij zarezerwowane węzły</translation>
        </message>
        <message>
            <source>Withdrew the jobs of run %1.</source>
            <translation>Wycofano zadania pomiaru %1.</translation>
        </message>
        <message>
            <source>Within noise</source>
            <translation>W granicach szumu</translation>
        </message>
        <message>
            <source>Without [mail] nobody can be warned, so "release_idle_after" is ignored.</source>
            <translation>Bez [mail] nie da się nikogo ostrzec, więc "release_idle_after" jest pomijane.</translation>
        </message>
        <message>
            <source>Without it, only the first step is explained</source>
            <translation>Bez niego objaśniany jest tylko pierwszy krok</translation>
        </message>
        <message>
            <source>Work is running on %1 whose owner cannot be established, as with a container's root. Nobody but the administrators has been told.</source>
            <translation>Na %1 działają procesy, których właściciela nie da się ustalić, jak w przypadku roota w kontenerze. Powiadomiono tylko administratorów.</translation>
        </message>
        <message>
            <source>Work of %1 is running on a GPU that you have booked.</source>
            <translation>Na twoim zarezerwowanym GPU działają procesy użytkownika %1.</translation>
        </message>
        <message>
            <source>Work of an unknown owner on %1</source>
            <translation>Procesy nieznanego właściciela na %1</translation>
        </message>
        <message>
            <source>Work per joule</source>
            <translation>Praca na dżul</translation>
        </message>
        <message>
            <source>Work without a booking</source>
            <translation>Praca bez rezerwacji</translation>
        </message>
        <message>
            <source>Workload</source>
            <translation>Test</translation>
        </message>
        <message>
            <source>Workloads</source>
            <translation>Testy</translation>
        </message>
        <message>
            <source>Would be added</source>
            <translation>Do dodania</translation>
        </message>
        <message>
            <source>Would be booked:</source>
            <translation>Zostałyby zarezerwowane:</translation>
        </message>
        <message>
            <source>Would be imported</source>
            <translation>Do zaimportowania</translation>
        </message>
        <message>
            <source>Write .csv, .json or .html; may be repeated</source>
            <translation>Zapisz .csv, .json lub .html; można powtarzać</translation>
        </message>
        <message>
            <source>Write a card as UUID=HOST:INDEX, not "%1".</source>
            <translation>Kartę zapisuje się jako UUID=HOST:NUMER, a nie „%1”.</translation>
        </message>
        <message>
            <source>Write a chart (.png, .svg, .pdf) or .csv; may be repeated</source>
            <translation>Zapisz wykres (.png, .svg, .pdf) lub .csv; można powtarzać</translation>
        </message>
        <message>
            <source>Write a chart (.png, .svg, .pdf), the figures (.csv, .json, .tex) or a report (.html); may be repeated</source>
            <translation>Zapisz wykres (.png, .svg, .pdf), dane liczbowe (.csv, .json, .tex) lub raport (.html); można powtarzać</translation>
        </message>
        <message>
            <source>Write bookings to a CSV or iCalendar file</source>
            <translation>Zapisz rezerwacje do pliku CSV lub iCalendar</translation>
        </message>
        <message>
            <source>Write en, pl or system</source>
            <translation>Wpisz en, pl lub system</translation>
        </message>
        <message>
            <source>Write the curve (.png, .svg, .pdf); may be repeated</source>
            <translation>Zapisz krzywą (.png, .svg, .pdf); można powtarzać</translation>
        </message>
        <message>
            <source>Write them as .csv</source>
            <translation>Zapisz je jako .csv</translation>
        </message>
        <message>
            <source>Writing %1…</source>
            <translation>Zapisywanie %1…</translation>
        </message>
        <message>
            <source>Wrong</source>
            <translation>Błąd</translation>
        </message>
        <message>
            <source>Wrong answer</source>
            <translation>Błędny wynik</translation>
        </message>
        <message>
            <source>Wrong answer.</source>
            <translation>Błędny wynik.</translation>
        </message>
        <message>
            <source>Wrong answer. %1</source>
            <translation>Błędny wynik. %1</translation>
        </message>
        <message>
            <source>Wrote %1</source>
            <translation>Zapisano %1</translation>
        </message>
        <message>
            <source>Wrote %1, the naive version of %2. Change it, then run: gpudesk bench --kernel %3</source>
            <translation>Zapisano %1, naiwną wersję testu %2. Zmień ją, a potem uruchom: gpudesk bench --kernel %3</translation>
        </message>
        <message>
            <source>You</source>
            <translation>Ty</translation>
        </message>
        <message>
            <source>You are banned from booking and benchmarks until %1, for this reason: “%2”.</source>
            <translation>Masz blokadę rezerwacji i benchmarków do %1. Powód: „%2”.</translation>
        </message>
        <message>
            <source>You are logged in to TensorHive as %1</source>
            <translation>Zalogowano do TensorHive jako %1</translation>
        </message>
        <message>
            <source>You are logged out of TensorHive.</source>
            <translation>Wylogowano z TensorHive.</translation>
        </message>
        <message>
            <source>You are using a GPU on %1 that is booked for %2</source>
            <translation>Używasz na %1 GPU, na które rezerwację ma %2</translation>
        </message>
        <message>
            <source>You are welcome to work on %1 without a booking, but whoever books it has priority.</source>
            <translation>Na %1 możesz pracować bez rezerwacji, ale pierwszeństwo ma ten, kto go zarezerwuje.</translation>
        </message>
        <message>
            <source>You can book GPUs again</source>
            <translation>Znów możesz rezerwować GPU</translation>
        </message>
        <message>
            <source>You cannot book GPUs until %1</source>
            <translation>Nie możesz rezerwować GPU do %1</translation>
        </message>
        <message>
            <source>You gave none.</source>
            <translation>Niczego nie podano.</translation>
        </message>
        <message>
            <source>You have booked %1, but no work has been seen there since %2.</source>
            <translation>Masz rezerwację (%1), ale od %2 nie widać tam żadnych obliczeń.</translation>
        </message>
        <message>
            <source>You have no booking on %1, and a job sees only booked GPUs. Book some, or start it with no GPU.</source>
            <translation>Nie masz rezerwacji na %1, a zadanie widzi tylko zarezerwowane GPU. Zarezerwuj je albo uruchom zadanie bez GPU.</translation>
        </message>
        <message>
            <source>You have no run yet, so this is a real one that comes with gpudesk. A quick one of your own takes seconds, even without a GPU.</source>
            <translation>Nie masz jeszcze pomiarów, więc widzisz prawdziwy pomiar dołączony do gpudesk. Twój własny zajmie kilka sekund, nawet bez GPU.</translation>
        </message>
        <message>
            <source>You have no session "%1" on %2. Nothing was closed.</source>
            <translation>Nie masz sesji „%1” na %2. Niczego nie zamknięto.</translation>
        </message>
        <message>
            <source>You have not approved what the server's lab file says of %1, so gpudesk does not log in or run anything there. Review it in the window, or with gpudesk approve.</source>
            <translation>Nie zatwierdzono tego, co plik laboratorium z serwera mówi o %1, więc gpudesk nie loguje się tam i niczego nie uruchamia. Przejrzyj to w oknie albo poleceniem gpudesk approve.</translation>
        </message>
        <message>
            <source>You log in as yourself: TensorHive's own account is not taken over.</source>
            <translation>Logujesz się na własne konto: konto samego TensorHive nie jest przejmowane.</translation>
        </message>
        <message>
            <source>You may not use it: ask the host's administrator.</source>
            <translation>Nie możesz go używać: zapytaj administratora hosta.</translation>
        </message>
        <message>
            <source>You may use it.</source>
            <translation>Możesz go używać.</translation>
        </message>
        <message>
            <source>You may want to book %1</source>
            <translation>Warto zarezerwować %1</translation>
        </message>
        <message>
            <source>You still have %1 on %2.</source>
            <translation>Na %2 masz jeszcze %1.</translation>
        </message>
        <message>
            <source>You were not logged in.</source>
            <translation>Nikt nie był zalogowany.</translation>
        </message>
        <message>
            <source>You, or the login of somebody else, under their limits</source>
            <translation>Ty albo login innej osoby, w ramach jej limitów</translation>
        </message>
        <message>
            <source>Your &amp;program</source>
            <translation>Twój &amp;program</translation>
        </message>
        <message>
            <source>Your GPU processes</source>
            <translation>Twoje procesy na GPU</translation>
        </message>
        <message>
            <source>Your SSH agent (%1) does not answer.</source>
            <translation>Twój agent SSH (%1) nie odpowiada.</translation>
        </message>
        <message>
            <source>Your TensorHive login cannot be kept in the keyring: %1.</source>
            <translation>Nie można zachować danych logowania do TensorHive w pęku kluczy: %1.</translation>
        </message>
        <message>
            <source>Your TensorHive login cannot be removed from the keyring: %1.</source>
            <translation>Nie można usunąć danych logowania do TensorHive z pęku kluczy: %1.</translation>
        </message>
        <message>
            <source>Your account has sent over the limit of %1 requests a second.</source>
            <translation>Twoje konto przekroczyło limit %1 żądań na sekundę.</translation>
        </message>
        <message>
            <source>Your account in the lab</source>
            <translation>Twoje konto w laboratorium</translation>
        </message>
        <message>
            <source>Your account in the lab. Leave it empty if plain ssh gets you in.</source>
            <translation>Twoje konto w laboratorium. Zostaw puste, jeśli wystarcza samo ssh.</translation>
        </message>
        <message>
            <source>Your account is at its limit of connections to the server, which is %1. Close some of gpudesk's windows.</source>
            <translation>Twoje konto osiągnęło limit połączeń z serwerem, który wynosi %1. Zamknij część okien gpudesk.</translation>
        </message>
        <message>
            <source>Your account's requests and unread answers are over the limit of %1 MiB.</source>
            <translation>Żądania i nieodebrane odpowiedzi twojego konta przekraczają limit %1 MiB.</translation>
        </message>
        <message>
            <source>Your booking</source>
            <translation>Twoja rezerwacja</translation>
        </message>
        <message>
            <source>Your booking %1 (%2) was released for others, as no work had been seen there since %3.</source>
            <translation>Twoją rezerwację %1 (%2) zwolniono dla innych, bo od %3 nie było tam widać żadnych obliczeń.</translation>
        </message>
        <message>
            <source>Your booking ends at %1</source>
            <translation>Twoja rezerwacja kończy się o %1</translation>
        </message>
        <message>
            <source>Your booking on %1 has ended</source>
            <translation>Twoja rezerwacja na %1 skończyła się</translation>
        </message>
        <message>
            <source>Your booking on %1 has ended, but your work there goes on.</source>
            <translation>Twoja rezerwacja na %1 skończyła się, ale twoje procesy wciąż tam działają.</translation>
        </message>
        <message>
            <source>Your booking on %1 is idle</source>
            <translation>Twoja rezerwacja na %1 jest bezczynna</translation>
        </message>
        <message>
            <source>Your booking starts at %1</source>
            <translation>Twoja rezerwacja zaczyna się o %1</translation>
        </message>
        <message>
            <source>Your booking: %1.</source>
            <translation>Twoja rezerwacja: %1.</translation>
        </message>
        <message>
            <source>Your bookings %1 and %2 could both take the job. Name one of them.</source>
            <translation>Zadanie pasuje do obu twoich rezerwacji, %1 i %2. Wskaż jedną z nich.</translation>
        </message>
        <message>
            <source>Your class</source>
            <translation>Twoje zajęcia</translation>
        </message>
        <message>
            <source>Your class ends at %1</source>
            <translation>Twoje zajęcia kończą się o %1</translation>
        </message>
        <message>
            <source>Your class starts at %1</source>
            <translation>Twoje zajęcia zaczynają się o %1</translation>
        </message>
        <message>
            <source>Your files are untouched. When you need a GPU again, this finds one:</source>
            <translation>Twoje pliki są nienaruszone. Gdy znów będziesz potrzebować GPU, znajdziesz je tak:</translation>
        </message>
        <message>
            <source>Your files in scratch</source>
            <translation>Twoje pliki w katalogach scratch</translation>
        </message>
        <message>
            <source>Your home on the host</source>
            <translation>Twój katalog domowy na hoście</translation>
        </message>
        <message>
            <source>Your home.</source>
            <translation>Twój katalog domowy.</translation>
        </message>
        <message>
            <source>Your home. A quota may allow less.</source>
            <translation>Twój katalog domowy. Limit dyskowy może pozwalać na mniej.</translation>
        </message>
        <message>
            <source>Your idle booking on %1 was released</source>
            <translation>Twoja bezczynna rezerwacja na %1 została zwolniona</translation>
        </message>
        <message>
            <source>Your idle booking on %1 will be released at %2</source>
            <translation>Twoja bezczynna rezerwacja na %1 zostanie zwolniona: %2</translation>
        </message>
        <message>
            <source>Your kernel</source>
            <translation>Twój kernel</translation>
        </message>
        <message>
            <source>Your login</source>
            <translation>Twój login</translation>
        </message>
        <message>
            <source>Your login on %1 prints "%2" where SFTP should start. Have the start-up file, such as ~/.bashrc or ~/.cshrc, print only in interactive shells.</source>
            <translation>Twoje logowanie na %1 wypisuje „%2” tam, gdzie powinno zacząć się SFTP. Plik startowy, np. ~/.bashrc lub ~/.cshrc, powinien coś wypisywać tylko w powłokach interaktywnych.</translation>
        </message>
        <message>
            <source>Your login on %1 sets CUDA_VISIBLE_DEVICES=%2, which leaves out %3.</source>
            <translation>Twoje logowanie na %1 ustawia CUDA_VISIBLE_DEVICES=%2, co pomija %3.</translation>
        </message>
        <message>
            <source>Your own &amp;kernel</source>
            <translation>Własny &amp;kernel</translation>
        </message>
        <message>
            <source>Your own .cu or .cl file, as one more version</source>
            <translation>Własny plik .cu lub .cl jako dodatkowa wersja</translation>
        </message>
        <message>
            <source>Your own choice</source>
            <translation>Własny wybór</translation>
        </message>
        <message>
            <source>Your passwords and passphrases are gone from the keyring.</source>
            <translation>Twoje hasła, także te do kluczy, usunięto z pęku kluczy.</translation>
        </message>
        <message>
            <source>Your permissions in %1 cover no such slot. Try a shorter time or fewer GPUs, or ask an administrator for more.</source>
            <translation>Twoje uprawnienia w %1 nie obejmują takiego terminu. Wybierz krótszy czas lub mniej GPU albo poproś administratora o szersze uprawnienia.</translation>
        </message>
        <message>
            <source>Your programs have not been touched.</source>
            <translation>Twoje programy pozostały nienaruszone.</translation>
        </message>
        <message>
            <source>Your running booking there</source>
            <translation>Twoja trwająca rezerwacja na tym hoście</translation>
        </message>
        <message>
            <source>Your tmux and screen sessions</source>
            <translation>Twoje sesje tmux i screen</translation>
        </message>
        <message>
            <source>Your whole program</source>
            <translation>Cały twój program</translation>
        </message>
        <message>
            <source>Your work is running on a GPU that %1 has booked.</source>
            <translation>Twoje procesy działają na GPU, na które rezerwację ma %1.</translation>
        </message>
        <message>
            <source>Your work on %1 has no booking</source>
            <translation>Twoje procesy na %1 działają bez rezerwacji</translation>
        </message>
        <message>
            <source>Your work runs on %1 without a booking.</source>
            <translation>Twoje procesy działają na %1 bez rezerwacji.</translation>
        </message>
        <message>
            <source>Yours</source>
            <translation>Twoje</translation>
        </message>
        <message>
            <source>Yours to use: it is booked for %1.</source>
            <translation>Do twojej dyspozycji. Rezerwacja: %1.</translation>
        </message>
        <message>
            <source>Yours with transfers</source>
            <translation>Twój z transferami</translation>
        </message>
        <message>
            <source>Zoom</source>
            <translation>Powiększ lub pomniejsz</translation>
        </message>
        <message>
            <source>Zoom in</source>
            <translation>Powiększ</translation>
        </message>
        <message>
            <source>Zoom out</source>
            <translation>Pomniejsz</translation>
        </message>
        <message>
            <source>Zoom out or in</source>
            <translation>Pomniejsz lub powiększ</translation>
        </message>
        <message>
            <source>[mail] has no "admins", so administrators get no e-mail.</source>
            <translation>W [mail] nie ma "admins", więc administratorzy nie dostają e-maili.</translation>
        </message>
        <message>
            <source>[mail] needs a sender. Add a line such as from = "gpu-lab@example.edu".</source>
            <translation>[mail] wymaga nadawcy. Dodaj wiersz taki jak from = "gpu-lab@example.edu".</translation>
        </message>
        <message>
            <source>[mail] needs either smtp = "smtp://mail.example.edu:587" or sendmail = true.</source>
            <translation>[mail] wymaga smtp = "smtp://mail.example.edu:587" albo sendmail = true.</translation>
        </message>
        <message>
            <source>`gpudesk job log %1 --follow` shows its output.</source>
            <translation>`gpudesk job log %1 --follow` pokazuje jego wyjście.</translation>
        </message>
        <message>
            <source>`gpudesk job shell %1` opens a shell on the granted nodes, and `gpudesk job stop %1` releases them.</source>
            <translation>`gpudesk job shell %1` otwiera powłokę na przydzielonych węzłach, a `gpudesk job stop %1` je zwalnia.</translation>
        </message>
        <message>
            <source>a class of %1</source>
            <translation>zajęcia (%1)</translation>
        </message>
        <message>
            <source>a folder or a special file has that name</source>
            <translation>tę nazwę ma katalog lub plik specjalny</translation>
        </message>
        <message>
            <source>a host's name or address</source>
            <translation>nazwą ani adresem hosta</translation>
        </message>
        <message>
            <source>a kind of incident</source>
            <translation>rodzajem incydentu</translation>
        </message>
        <message>
            <source>a list no longer than %1</source>
            <translation>listą o długości do %1</translation>
        </message>
        <message>
            <source>a month such as 2027-01</source>
            <translation>miesiącem w postaci 2027-01</translation>
        </message>
        <message>
            <source>a number</source>
            <translation>liczbą</translation>
        </message>
        <message>
            <source>a number from 0 to 1e30</source>
            <translation>liczbą od 0 do 1e30</translation>
        </message>
        <message>
            <source>a number is infinite or misspelt</source>
            <translation>jedna z liczb jest nieskończona lub źle zapisana</translation>
        </message>
        <message>
            <source>a password</source>
            <translation>hasło</translation>
        </message>
        <message>
            <source>a port from 1 to 65535</source>
            <translation>portem od 1 do 65535</translation>
        </message>
        <message>
            <source>a program that the host does not show</source>
            <translation>program, którego host nie pokazuje</translation>
        </message>
        <message>
            <source>a result is of the host "%1", which is not among its hosts</source>
            <translation>jeden z wyników pochodzi z hosta „%1”, którego nie ma wśród hostów pomiaru</translation>
        </message>
        <message>
            <source>a text no longer than %1</source>
            <translation>tekstem o długości do %1</translation>
        </message>
        <message>
            <source>a time from 1e-12 to 1e9 seconds</source>
            <translation>czasem od 1e-12 do 1e9 sekund</translation>
        </message>
        <message>
            <source>a time such as 2027-01-11T09:00:00Z</source>
            <translation>czasem w postaci 2027-01-11T09:00:00Z</translation>
        </message>
        <message>
            <source>a whole number from %1 to %2</source>
            <translation>liczbą całkowitą od %1 do %2</translation>
        </message>
        <message>
            <source>a wrong answer</source>
            <translation>błędny wynik</translation>
        </message>
        <message>
            <source>added %1</source>
            <translation>dodano %1</translation>
        </message>
        <message>
            <source>added %1 and removed %2</source>
            <translation>dodano %1, usunięto %2</translation>
        </message>
        <message>
            <source>against B</source>
            <translation>kontra B</translation>
        </message>
        <message>
            <source>also where none is needed</source>
            <translation>też tam, gdzie to dozwolone</translation>
        </message>
        <message>
            <source>an administrator</source>
            <translation>administrator</translation>
        </message>
        <message>
            <source>an object</source>
            <translation>obiektem</translation>
        </message>
        <message>
            <source>an unknown user</source>
            <translation>nieznany użytkownik</translation>
        </message>
        <message>
            <source>and %1 more</source>
            <translation>i jeszcze %1</translation>
        </message>
        <message>
            <source>any host</source>
            <translation>żadnym hoście</translation>
        </message>
        <message>
            <source>as many as the changes</source>
            <translation>tak liczne jak zmiany</translation>
        </message>
        <message>
            <source>at work</source>
            <translation>praca</translation>
        </message>
        <message>
            <source>attached</source>
            <translation>podłączona</translation>
        </message>
        <message>
            <source>bodies</source>
            <translation>ciała</translation>
        </message>
        <message>
            <source>booked</source>
            <translation>rezerwacja</translation>
        </message>
        <message>
            <source>booked for %1</source>
            <translation>rezerwacja: %1</translation>
        </message>
        <message>
            <source>booked from %1</source>
            <translation>rezerwacja od %1</translation>
        </message>
        <message>
            <source>bookings that touch</source>
            <translation>stykające się rezerwacje</translation>
        </message>
        <message>
            <source>bookings under %1 apart</source>
            <translation>rezerwacje z przerwą krótszą niż %1</translation>
        </message>
        <message>
            <source>break-even, n ≈ %1</source>
            <translation>próg opłacalności, n ≈ %1</translation>
        </message>
        <message>
            <source>bytes</source>
            <translation>bajty</translation>
        </message>
        <message>
            <source>cannot be read</source>
            <translation>nie do odczytania</translation>
        </message>
        <message>
            <source>class</source>
            <translation>zajęcia</translation>
        </message>
        <message>
            <source>closed</source>
            <translation>zamknięta</translation>
        </message>
        <message>
            <source>co-holders: %1</source>
            <translation>współwłaściciele: %1</translation>
        </message>
        <message>
            <source>container %1</source>
            <translation>kontener %1</translation>
        </message>
        <message>
            <source>d MMM</source>
            <translation>d MMM</translation>
        </message>
        <message>
            <source>d MMM yyyy</source>
            <translation>d MMM yyyy</translation>
        </message>
        <message>
            <source>d MMM' – '</source>
            <translation>d MMM' – '</translation>
        </message>
        <message>
            <source>ddd d MMM HH:mm</source>
            <translation>ddd d MMM HH:mm</translation>
        </message>
        <message>
            <source>dddd d MMMM</source>
            <translation>dddd, d MMMM</translation>
        </message>
        <message>
            <source>detached</source>
            <translation>odłączona</translation>
        </message>
        <message>
            <source>disturbed</source>
            <translation>zakłócony</translation>
        </message>
        <message>
            <source>does not compile</source>
            <translation>nie kompiluje się</translation>
        </message>
        <message>
            <source>driver %1</source>
            <translation>sterownik %1</translation>
        </message>
        <message>
            <source>elements</source>
            <translation>elementy</translation>
        </message>
        <message>
            <source>en</source>
            <comment>the code of this language</comment>
            <translation>pl</translation>
        </message>
        <message>
            <source>en, pl or system; default: as chosen in the window</source>
            <translation>en, pl lub system; domyślnie: jak wybrano w oknie</translation>
        </message>
        <message>
            <source>ends in %1</source>
            <translation>koniec za %1</translation>
        </message>
        <message>
            <source>example</source>
            <translation>przykład</translation>
        </message>
        <message>
            <source>failed</source>
            <translation>błąd</translation>
        </message>
        <message>
            <source>fan %1 %</source>
            <translation>wentylator %1 %</translation>
        </message>
        <message>
            <source>faster</source>
            <translation>szybciej</translation>
        </message>
        <message>
            <source>files in scratch</source>
            <translation>pliki w katalogach scratch</translation>
        </message>
        <message>
            <source>folded</source>
            <translation>zwinięte</translation>
        </message>
        <message>
            <source>for %1</source>
            <translation>działa %1</translation>
        </message>
        <message>
            <source>from %1 to %2, and above 1× at %3 of %4 kinds of work</source>
            <translation>od %1 do %2 i przekracza 1× w %3 z %4 rodzajów obliczeń</translation>
        </message>
        <message>
            <source>from the column "%1"</source>
            <translation>z kolumny „%1”</translation>
        </message>
        <message>
            <source>gpudesk cannot follow a change of "this and all later" occurrences (RANGE=THISANDFUTURE). Make them a series of their own.</source>
            <translation>gpudesk nie obsługuje zmiany „tego i wszystkich kolejnych” wystąpień (RANGE=THISANDFUTURE). Utwórz z nich osobny cykl.</translation>
        </message>
        <message>
            <source>gpudesk cannot follow an EXRULE or a second RRULE. List the dates instead.</source>
            <translation>gpudesk nie obsługuje EXRULE ani drugiej reguły RRULE. Wypisz zamiast tego daty.</translation>
        </message>
        <message>
            <source>gpudesk cannot follow its rule %1. List its dates instead.</source>
            <translation>gpudesk nie obsługuje reguły %1. Wypisz zamiast niej daty.</translation>
        </message>
        <message>
            <source>gpudesk has not seen the key of %1 before.</source>
            <translation>gpudesk nie zna jeszcze klucza serwera %1.</translation>
        </message>
        <message numerus="yes">
            <source>gpudesk has not seen the key of %n machine(s) before.</source>
            <translation>
                <numerusform>gpudesk nie zna jeszcze klucza %n komputera.</numerusform>
                <numerusform>gpudesk nie zna jeszcze kluczy %n komputerów.</numerusform>
                <numerusform>gpudesk nie zna jeszcze kluczy %n komputerów.</numerusform>
            </translation>
        </message>
        <message>
            <source>gpudesk was closed before its end.</source>
            <translation>Program gpudesk zamknięto przed jego końcem.</translation>
        </message>
        <message>
            <source>gpudesk-runner does not start on %1 (exit status %2). %3</source>
            <translation>gpudesk-runner nie uruchamia się na %1 (kod wyjścia %2). %3</translation>
        </message>
        <message>
            <source>gpudesk-runner failed on %1 (exit status %2). %3</source>
            <translation>gpudesk-runner na %1 zakończył się błędem (kod wyjścia %2). %3</translation>
        </message>
        <message>
            <source>gpudesk-runner on %1 does not answer.</source>
            <translation>gpudesk-runner na %1 nie odpowiada.</translation>
        </message>
        <message>
            <source>gpudesk-server %1 has no method "%2". It may need an update.</source>
            <translation>gpudesk-server %1 nie ma metody „%2”. Może wymagać aktualizacji.</translation>
        </message>
        <message>
            <source>gpudesk-server %1 is listening on %2.</source>
            <translation>gpudesk-server %1 nasłuchuje na %2.</translation>
        </message>
        <message>
            <source>gpudesk-server is not installed there, or not on the PATH. Check the server's name, or ask an administrator to install it.</source>
            <translation>gpudesk-server nie jest tam zainstalowany albo nie ma go w PATH. Sprawdź nazwę serwera albo poproś administratora o instalację.</translation>
        </message>
        <message>
            <source>gpudesk-server is not running: nothing listens on %1. Ask an administrator to start it.</source>
            <translation>gpudesk-server nie działa: nic nie nasłuchuje na %1. Poproś administratora o jego uruchomienie.</translation>
        </message>
        <message>
            <source>has more items than the limit of %1</source>
            <translation>ma więcej elementów niż dozwolone %1</translation>
        </message>
        <message>
            <source>host_key in the lab file</source>
            <translation>host_key w pliku laboratorium</translation>
        </message>
        <message>
            <source>iCalendar, for calendar programs</source>
            <translation>iCalendar, do kalendarzy</translation>
        </message>
        <message>
            <source>idle</source>
            <translation>bezczynne</translation>
        </message>
        <message>
            <source>if the kernel covers %1 of its time</source>
            <translation>jeśli kernel zajmuje %1 jego czasu</translation>
        </message>
        <message>
            <source>if the kernel took no time at all</source>
            <translation>gdyby kernel nie zajmował czasu</translation>
        </message>
        <message>
            <source>imported</source>
            <translation>zaimportowany</translation>
        </message>
        <message>
            <source>incomplete</source>
            <translation>niepełny</translation>
        </message>
        <message>
            <source>inputs up, result back</source>
            <translation>dane w obie strony</translation>
        </message>
        <message>
            <source>installed</source>
            <translation>zainstalowano</translation>
        </message>
        <message>
            <source>is missing</source>
            <translation>nie występuje</translation>
        </message>
        <message>
            <source>it has no results</source>
            <translation>nie zawiera wyników</translation>
        </message>
        <message>
            <source>it holds several runs, and a file must hold one</source>
            <translation>zawiera kilka pomiarów, a plik może zawierać jeden</translation>
        </message>
        <message>
            <source>it is cut short, after %1 bytes</source>
            <translation>urywa się po %1 B</translation>
        </message>
        <message>
            <source>it is empty</source>
            <translation>jest pusty</translation>
        </message>
        <message>
            <source>it is locked, or the entry is gone</source>
            <translation>jest zablokowany albo wpis zniknął</translation>
        </message>
        <message>
            <source>it is not a JSON object</source>
            <translation>nie jest obiektem JSON</translation>
        </message>
        <message>
            <source>it lists no node</source>
            <translation>nie wymienia żadnego węzła</translation>
        </message>
        <message>
            <source>its answer is &lt;%1&gt;, not &lt;%2&gt;</source>
            <translation>odpowiedzią jest &lt;%1&gt;, a nie &lt;%2&gt;</translation>
        </message>
        <message>
            <source>its answer is not XML</source>
            <translation>odpowiedź nie jest w XML</translation>
        </message>
        <message>
            <source>its elements are nested too deeply</source>
            <translation>elementy są zagnieżdżone zbyt głęboko</translation>
        </message>
        <message>
            <source>its entry is from a newer gpudesk</source>
            <translation>wpis pochodzi z nowszej wersji gpudesk</translation>
        </message>
        <message>
            <source>kernel only</source>
            <translation>sam kernel</translation>
        </message>
        <message>
            <source>keys</source>
            <translation>klucze</translation>
        </message>
        <message>
            <source>lab, name, free, memory or load</source>
            <translation>lab, name, free, memory lub load</translation>
        </message>
        <message>
            <source>libssh cannot make an Ed25519 key. Put one into %1 with ssh-keygen.</source>
            <translation>libssh nie może utworzyć klucza Ed25519. Utwórz go w %1 programem ssh-keygen.</translation>
        </message>
        <message>
            <source>line %1 is not valid JSON (%2)</source>
            <translation>wiersz %1 nie jest poprawnym JSON-em (%2)</translation>
        </message>
        <message>
            <source>maintenance</source>
            <translation>serwis</translation>
        </message>
        <message>
            <source>moved from %1, %2</source>
            <translation>przeniesiono z %1, %2</translation>
        </message>
        <message>
            <source>must be %1</source>
            <translation>musi być %1</translation>
        </message>
        <message>
            <source>must be a list</source>
            <translation>musi być listą</translation>
        </message>
        <message>
            <source>must be an object</source>
            <translation>musi być obiektem</translation>
        </message>
        <message>
            <source>no</source>
            <translation>nie</translation>
        </message>
        <message>
            <source>no GPU</source>
            <translation>brak GPU</translation>
        </message>
        <message>
            <source>no GPU is known</source>
            <translation>brak znanych GPU</translation>
        </message>
        <message>
            <source>no answer</source>
            <translation>brak odpowiedzi</translation>
        </message>
        <message>
            <source>no answer within %1</source>
            <translation>brak odpowiedzi przez %1</translation>
        </message>
        <message>
            <source>no booking</source>
            <translation>brak rezerwacji</translation>
        </message>
        <message>
            <source>no earlier than the start</source>
            <translation>nie wcześniejsze niż początek</translation>
        </message>
        <message>
            <source>none in this period</source>
            <translation>brak w tym okresie</translation>
        </message>
        <message>
            <source>none was measured</source>
            <translation>żadnej nie zmierzono</translation>
        </message>
        <message>
            <source>not booked</source>
            <translation>bez rezerwacji</translation>
        </message>
        <message>
            <source>not found</source>
            <translation>nie znaleziono</translation>
        </message>
        <message>
            <source>not measured</source>
            <translation>nie zmierzono</translation>
        </message>
        <message>
            <source>not needed</source>
            <translation>zbędny</translation>
        </message>
        <message>
            <source>now</source>
            <translation>teraz</translation>
        </message>
        <message>
            <source>now: %1</source>
            <translation>teraz: %1</translation>
        </message>
        <message>
            <source>nvidia-smi was not found, nor amd-smi or rocm-smi, on PATH or in the usual folders. Either the host has no GPU driver, or the lab file must give the tool's path as "gpu_tool".</source>
            <translation>Nie znaleziono nvidia-smi, amd-smi ani rocm-smi w PATH ani w typowych katalogach. Albo host nie ma sterownika GPU, albo plik laboratorium musi podać ścieżkę narzędzia jako "gpu_tool".</translation>
        </message>
        <message>
            <source>of %1 in this period</source>
            <translation>z %1 w tym okresie</translation>
        </message>
        <message>
            <source>of at least %1 in this period</source>
            <translation>z co najmniej %1 w tym okresie</translation>
        </message>
        <message>
            <source>one of %1</source>
            <translation>jedną z wartości %1</translation>
        </message>
        <message>
            <source>only plain files are copied. Pack a folder with tar first</source>
            <translation>kopiowane są tylko zwykłe pliki. Katalog spakuj najpierw programem tar</translation>
        </message>
        <message>
            <source>optional</source>
            <translation>opcjonalna</translation>
        </message>
        <message>
            <source>options</source>
            <translation>opcje</translation>
        </message>
        <message>
            <source>other size</source>
            <translation>inny rozmiar</translation>
        </message>
        <message>
            <source>passed</source>
            <translation>OK</translation>
        </message>
        <message>
            <source>paths</source>
            <translation>trajektorie</translation>
        </message>
        <message>
            <source>peak %1</source>
            <translation>maks. %1</translation>
        </message>
        <message>
            <source>peak rates</source>
            <translation>wydajność szczytowa</translation>
        </message>
        <message>
            <source>qsub cannot take "%1" of "submit": it has both kinds of quote.</source>
            <translation>qsub nie przyjmie „%1” z "submit": zawiera oba rodzaje cudzysłowu.</translation>
        </message>
        <message numerus="yes">
            <source>readings from %1 of %n host(s)</source>
            <translation>
                <numerusform>odczyty: %1 z %n hosta</numerusform>
                <numerusform>odczyty: %1 z %n hostów</numerusform>
                <numerusform>odczyty: %1 z %n hostów</numerusform>
            </translation>
        </message>
        <message>
            <source>recommended</source>
            <translation>zalecana</translation>
        </message>
        <message>
            <source>released</source>
            <translation>zwolniono</translation>
        </message>
        <message>
            <source>removed %1</source>
            <translation>usunięto %1</translation>
        </message>
        <message>
            <source>reordered</source>
            <translation>zmieniono kolejność</translation>
        </message>
        <message>
            <source>required</source>
            <translation>wymagana</translation>
        </message>
        <message>
            <source>result back</source>
            <translation>pobranie wyniku</translation>
        </message>
        <message>
            <source>run %1</source>
            <translation>pomiar %1</translation>
        </message>
        <message>
            <source>series</source>
            <translation>cykl</translation>
        </message>
        <message>
            <source>side</source>
            <translation>bok</translation>
        </message>
        <message>
            <source>since %1</source>
            <translation>od %1</translation>
        </message>
        <message>
            <source>skipped</source>
            <translation>pominięto</translation>
        </message>
        <message>
            <source>slower</source>
            <translation>wolniej</translation>
        </message>
        <message>
            <source>somebody whom the host does not name</source>
            <translation>ktoś, kogo host nie podaje</translation>
        </message>
        <message>
            <source>speedup (default), rate, time, breakdown, ladder, roofline, energy, scaling or history</source>
            <translation>speedup (domyślnie), rate, time, breakdown, ladder, roofline, energy, scaling lub history</translation>
        </message>
        <message>
            <source>ssh cannot read its configuration: %1</source>
            <translation>ssh nie może odczytać swojej konfiguracji: %1</translation>
        </message>
        <message>
            <source>ssh did not finish reading its configuration: %1.</source>
            <translation>ssh nie skończył czytać swojej konfiguracji: %1.</translation>
        </message>
        <message>
            <source>started %1</source>
            <translation>start: %1</translation>
        </message>
        <message>
            <source>starts in %1</source>
            <translation>start za %1</translation>
        </message>
        <message>
            <source>students: %1</source>
            <translation>studenci: %1</translation>
        </message>
        <message>
            <source>taking that long &amp;on</source>
            <translation>trwa tyle na &amp;karcie</translation>
        </message>
        <message>
            <source>terminal sessions</source>
            <translation>sesje terminala</translation>
        </message>
        <message>
            <source>text</source>
            <translation>tekstem</translation>
        </message>
        <message>
            <source>the GPUs</source>
            <translation>GPU</translation>
        </message>
        <message>
            <source>the agent's keys</source>
            <translation>klucze agenta</translation>
        </message>
        <message>
            <source>the class of %1</source>
            <translation>zajęcia (%1)</translation>
        </message>
        <message>
            <source>the connection to it was lost</source>
            <translation>utracono z nim połączenie</translation>
        </message>
        <message>
            <source>the connection was lost</source>
            <translation>utracono połączenie</translation>
        </message>
        <message>
            <source>the end was %1</source>
            <translation>poprzedni koniec: %1</translation>
        </message>
        <message>
            <source>the first %1 are shown</source>
            <translation>pokazano pierwsze %1</translation>
        </message>
        <message>
            <source>the host gives no reason. Its disk or your quota may be full</source>
            <translation>host nie podaje przyczyny. Mogło skończyć się miejsce na dysku lub twój limit</translation>
        </message>
        <message>
            <source>the host has stopped answering</source>
            <translation>host przestał odpowiadać</translation>
        </message>
        <message>
            <source>the name of its host is missing</source>
            <translation>brakuje nazwy hosta</translation>
        </message>
        <message>
            <source>the oldest taken at %1</source>
            <translation>najstarszy z %1</translation>
        </message>
        <message>
            <source>the other end closed it</source>
            <translation>zamknęła je druga strona</translation>
        </message>
        <message>
            <source>the peak rates of %1 · %2</source>
            <translation>wydajność szczytowa %1 · %2</translation>
        </message>
        <message>
            <source>the rest of %1</source>
            <translation>reszta %1</translation>
        </message>
        <message>
            <source>the students' group is "%1", and was "%2"</source>
            <translation>grupa studentów to „%1”, poprzednio „%2”</translation>
        </message>
        <message>
            <source>the time was %1</source>
            <translation>poprzedni termin: %1</translation>
        </message>
        <message>
            <source>the title was "%1"</source>
            <translation>poprzedni tytuł: „%1”</translation>
        </message>
        <message>
            <source>there is nothing under "%1".</source>
            <translation>kolumna „%1” jest pusta.</translation>
        </message>
        <message>
            <source>threads: %1</source>
            <translation>wątki: %1</translation>
        </message>
        <message>
            <source>transforms</source>
            <translation>transformaty</translation>
        </message>
        <message>
            <source>true or false</source>
            <translation>wartością true lub false</translation>
        </message>
        <message>
            <source>unknown</source>
            <translation>nieznany</translation>
        </message>
        <message>
            <source>unknown owner</source>
            <translation>nieznany właściciel</translation>
        </message>
        <message>
            <source>unmatched</source>
            <translation>bez odpowiednika</translation>
        </message>
        <message>
            <source>unobserved</source>
            <translation>bez odczytu</translation>
        </message>
        <message>
            <source>until %1</source>
            <translation>do %1</translation>
        </message>
        <message>
            <source>up to %1, with transfers</source>
            <translation>do %1, z transferami</translation>
        </message>
        <message>
            <source>verified</source>
            <translation>poprawny</translation>
        </message>
        <message numerus="yes">
            <source>week(s)</source>
            <translation>
                <numerusform>tydzień</numerusform>
                <numerusform>tygodnie</numerusform>
                <numerusform>tygodni</numerusform>
            </translation>
        </message>
        <message>
            <source>with %1</source>
            <translation>wspólnie z: %1</translation>
        </message>
        <message>
            <source>with the result back</source>
            <translation>z pobraniem wyniku</translation>
        </message>
        <message>
            <source>with transfers</source>
            <translation>z transferami</translation>
        </message>
        <message>
            <source>with transfers; not yet at %1</source>
            <translation>z transferami; przy %1 jeszcze nie</translation>
        </message>
        <message>
            <source>with transfers; the smallest size measured</source>
            <translation>z transferami; najmniejszy zmierzony rozmiar</translation>
        </message>
        <message>
            <source>within noise</source>
            <translation>w granicach szumu</translation>
        </message>
        <message>
            <source>wrong answer</source>
            <translation>błędny wynik</translation>
        </message>
        <message>
            <source>yes</source>
            <translation>tak</translation>
        </message>
        <message>
            <source>yes or no</source>
            <translation>wartością yes ani no</translation>
        </message>
        <message>
            <source>your answer to "%1"</source>
            <translation>odpowiedź na „%1”</translation>
        </message>
        <message>
            <source>~/gpudesk-jobs/NAME</source>
            <translation>~/gpudesk-jobs/NAZWA</translation>
        </message>
    </context>
</TS>
