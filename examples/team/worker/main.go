// Worker lists the mail to send again, from the journal that is named: go run . JOURNAL
package main

import (
	"fmt"
	"log"
	"os"

	"worker/outcomes"
)

func main() {
	data, err := os.ReadFile(os.Args[len(os.Args)-1])
	if err != nil {
		log.Fatal(err)
	}
	recorded, err := outcomes.ParseJournal(data)
	if err != nil {
		log.Fatal(err)
	}
	for _, outcome := range recorded {
		mail, isMail := outcome.(*outcomes.MailSendOutcome)
		if isMail && mail.Evidence.Error != nil && mail.Evidence.Error.Retryable {
			fmt.Printf("retry %s to %d recipients\n", mail.OperationID, mail.Evidence.Recipients)
		}
	}
}
