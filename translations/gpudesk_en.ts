<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
    <context>
        <name>gpudesk</name>
        <message numerus="yes">
            <source>%1 (%n thread(s))</source>
            <translation>
                <numerusform>%1 (%n thread)</numerusform>
                <numerusform>%1 (%n threads)</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%1 and %n later date(s)</source>
            <translation>
                <numerusform>%1 and %n later date</numerusform>
                <numerusform>%1 and %n later dates</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%1 has no working GPU %2. It reports %n GPU(s).</source>
            <translation>
                <numerusform>%1 has no working GPU %2. It reports %n GPU.</numerusform>
                <numerusform>%1 has no working GPU %2. It reports %n GPUs.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%1 may use %n host(s) at a time, and %2 has %3 then.</source>
            <translation>
                <numerusform>%1 may use %n host at a time, and %2 has %3 then.</numerusform>
                <numerusform>%1 may use %n hosts at a time, and %2 has %3 then.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%1 of %n GPU(s) free</source>
            <translation>
                <numerusform>%1 of %n GPU free</numerusform>
                <numerusform>%1 of %n GPUs free</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%1 of %n GPU(s) free now</source>
            <translation>
                <numerusform>%1 of %n GPU free now</numerusform>
                <numerusform>%1 of %n GPUs free now</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%1 on %n host(s)</source>
            <translation>
                <numerusform>%1 on %n host</numerusform>
                <numerusform>%1 on %n hosts</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n CPU(s)</source>
            <translation>
                <numerusform>%n CPU</numerusform>
                <numerusform>%n CPUs</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n GPU(s)</source>
            <translation>
                <numerusform>%n GPU</numerusform>
                <numerusform>%n GPUs</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n MIG slice(s)</source>
            <translation>
                <numerusform>%n MIG slice</numerusform>
                <numerusform>%n MIG slices</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n booking(s) will be written.</source>
            <translation>
                <numerusform>%n booking will be written.</numerusform>
                <numerusform>%n bookings will be written.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n booking(s) would be imported.</source>
            <translation>
                <numerusform>%n booking would be imported.</numerusform>
                <numerusform>%n bookings would be imported.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n byte(s)</source>
            <translation>
                <numerusform>%n byte</numerusform>
                <numerusform>%n bytes</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n cancelled reservation(s) left out.</source>
            <translation>
                <numerusform>%n cancelled reservation is left out.</numerusform>
                <numerusform>%n cancelled reservations are left out.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n date(s)</source>
            <translation>
                <numerusform>%n date</numerusform>
                <numerusform>%n dates</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n day(s)</source>
            <translation>
                <numerusform>%n day</numerusform>
                <numerusform>%n days</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n device(s)</source>
            <translation>
                <numerusform>%n device</numerusform>
                <numerusform>%n devices</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n file(s) copied to %1.</source>
            <translation>
                <numerusform>%n file copied to %1.</numerusform>
                <numerusform>%n files copied to %1.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n host(s)</source>
            <translation>
                <numerusform>%n host</numerusform>
                <numerusform>%n hosts</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n host(s) cannot be read until you log in.</source>
            <translation>
                <numerusform>%n host cannot be read until you log in.</numerusform>
                <numerusform>%n hosts cannot be read until you log in.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n login(s)</source>
            <translation>
                <numerusform>%n login</numerusform>
                <numerusform>%n logins</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n node(s)</source>
            <translation>
                <numerusform>%n node</numerusform>
                <numerusform>%n nodes</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n repeat(s) dropped</source>
            <translation>
                <numerusform>%n repeat dropped</numerusform>
                <numerusform>%n repeats dropped</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n row(s) booked already.</source>
            <translation>
                <numerusform>%n row is booked already.</numerusform>
                <numerusform>%n rows are booked already.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n row(s) refused.</source>
            <translation>
                <numerusform>%n row is refused.</numerusform>
                <numerusform>%n rows are refused.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n version(s) against a reference</source>
            <translation>
                <numerusform>%n version against a reference</numerusform>
                <numerusform>%n versions against a reference</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>&amp;Leave out %n clashing date(s)</source>
            <translation>
                <numerusform>&amp;Leave out %n clashing date</numerusform>
                <numerusform>&amp;Leave out %n clashing dates</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Exported %n booking(s) to %1.</source>
            <translation>
                <numerusform>Exported %n booking to %1.</numerusform>
                <numerusform>Exported %n bookings to %1.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Finished on %1 of %n host(s)</source>
            <translation>
                <numerusform>Finished on %1 of %n host</numerusform>
                <numerusform>Finished on %1 of %n hosts</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hits %n booking(s)</source>
            <translation>
                <numerusform>Hits %n booking</numerusform>
                <numerusform>Hits %n bookings</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Imported %n booking(s).</source>
            <translation>
                <numerusform>Imported %n booking.</numerusform>
                <numerusform>Imported %n bookings.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Other load on the host disturbed %n result(s). %1</source>
            <translation>
                <numerusform>Other load on the host disturbed %n result. %1</numerusform>
                <numerusform>Other load on the host disturbed %n results. %1</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Replace %n file(s)?</source>
            <translation>
                <numerusform>Replace %n file?</numerusform>
                <numerusform>Replace %n files?</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>gpudesk has not seen the key of %n machine(s) before.</source>
            <translation>
                <numerusform>gpudesk has not seen the key of %n machine before.</numerusform>
                <numerusform>gpudesk has not seen the keys of %n machines before.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>readings from %1 of %n host(s)</source>
            <translation>
                <numerusform>readings from %1 of %n host</numerusform>
                <numerusform>readings from %1 of %n hosts</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>week(s)</source>
            <translation>
                <numerusform>week</numerusform>
                <numerusform>weeks</numerusform>
            </translation>
        </message>
    </context>
</TS>
